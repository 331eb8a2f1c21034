import type { Release, Status } from "../protocol.ts";
import { isPresentation } from "../presentation.ts";
import {
  earlierReleaseOf,
  handOver,
  releasesIn,
  withoutClosedTabs,
  type Ledger,
} from "./ledger.ts";
import { COURSE_FILES, PYTHON_FILES, RELEASE, ROOT, scope, STORE } from "./scope.ts";
import { deleteFilesOutside, hasAll, readLedger, wantsPython, writeLedger } from "./store.ts";

/** The browser stops an idle worker at any time, so this only saves reading the ledger for each request. */
let remembered: Promise<Ledger | undefined> | undefined;
const recall = (): Promise<Ledger | undefined> => (remembered ??= readLedger());

const openTabs = (): Promise<{ id: string; url: string }[]> =>
  scope.clients.matchAll({ includeUncontrolled: true });
const openIds = async (): Promise<string[]> => (await openTabs()).map(({ id }) => id);

/** The release for a page that opens now. It is read afresh, as a waiting worker may have changed it. */
export async function currentRelease(): Promise<Release> {
  return (await (remembered = readLedger()))?.current ?? RELEASE;
}

/** Where to look for a tab's file, best first. A worker's requests name no tab, but only hashed files. */
export async function releasesFor(tab: string): Promise<Release[]> {
  const ledger = await recall();
  if (!ledger) return [RELEASE];
  return [earlierReleaseOf(ledger, tab) ?? ledger.current, ...releasesIn(ledger)];
}

/**
 * Makes this worker's release the current one, whichever worker is active. `skipWaiting` alone would
 * not do: Chromium puts it off for minutes when a request reaches the outgoing worker meanwhile.
 */
export async function takeOver(): Promise<void> {
  const ledger = handOver(await readLedger(), RELEASE, await openIds());
  remembered = Promise.resolve(ledger);
  await writeLedger(ledger);
}

/** Deletes the files that no open tab needs, unless a release that is on its way may count on them. */
export async function tidy({ evenIfNoTabClosed = false } = {}): Promise<void> {
  await navigator.locks.request(STORE, { ifAvailable: true }, async (lock) => {
    const before = await readLedger();
    const { installing, waiting } = scope.registration;
    if (!lock || installing || waiting || before?.current.id !== RELEASE.id) return;
    const ledger = withoutClosedTabs(before, await openIds());
    if (!evenIfNoTabClosed && ledger.earlier.length === before.earlier.length) return;
    remembered = Promise.resolve(ledger);
    await deleteFilesOutside(ledger);
    await writeLedger(ledger);
  });
}

async function pythonStatus(): Promise<Status["python"]> {
  if (!(await wantsPython())) return undefined;
  return (await hasAll(PYTHON_FILES)) ? "complete" : "incomplete";
}

export async function statusFor(tab: string): Promise<Status> {
  const ledger = await readLedger();
  return {
    complete: await hasAll(COURSE_FILES),
    python: await pythonStatus(),
    outdated: (earlierReleaseOf(ledger, tab) ?? ledger?.current ?? RELEASE).id !== RELEASE.id,
    presenting: (await openTabs()).some(({ url }) =>
      isPresentation(new URL(url).pathname, ROOT.pathname),
    ),
  };
}
