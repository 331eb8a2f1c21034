import type { WorkboxPlugin } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { PYTHON_WANTED, type StoredFile } from "../protocol.ts";
import { addressOf, isPage } from "./addresses.ts";
import { parseLedger, releasesIn, type Ledger } from "./ledger.ts";
import { ROOT, STORE } from "./scope.ts";

const LEDGER_KEY = new URL("offline-ledger", ROOT).href;
const PYTHON_KEY = new URL(PYTHON_WANTED, ROOT).href;

/** Every release shares one cache, keyed by address and digest, so an unchanged file is stored once. */
export function precache(
  files: readonly StoredFile[],
  plugins: WorkboxPlugin[] = [],
): PrecacheController {
  const controller = new PrecacheController({ cacheName: STORE, plugins });
  controller.addToCacheList(
    files.map((file) => ({
      url: addressOf(file, ROOT),
      revision: file.digest,
      // Some hosts rewrite HTML as they serve it.
      integrity: isPage(file) ? undefined : `sha256-${file.digest}`,
    })),
  );
  return controller;
}

const keysOf = (files: readonly StoredFile[]): string[] => [
  ...precache(files).getURLsToCacheKeys().values(),
];

// Not `caches.open`, which would make the cache again after the learner has removed it.
const read = (key: string): Promise<Response | undefined> =>
  caches.match(key, { cacheName: STORE, ignoreVary: true }).catch(() => undefined);

export function readFile(file: StoredFile): Promise<Response | undefined> {
  return read(keysOf([file])[0] ?? "");
}

export async function wantsPython(): Promise<boolean> {
  return (await read(PYTHON_KEY)) !== undefined;
}

/** False after the browser, or another site's script, has deleted some of the cache. */
export async function hasAll(files: readonly StoredFile[]): Promise<boolean> {
  if (!(await caches.has(STORE))) return false;
  const stored = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  return keysOf(files).every((key) => stored.has(key));
}

export async function readLedger(): Promise<Ledger | undefined> {
  return parseLedger(await (await read(LEDGER_KEY))?.json().catch(() => undefined));
}

export async function writeLedger(ledger: Ledger): Promise<void> {
  await (await caches.open(STORE)).put(LEDGER_KEY, Response.json(ledger));
}

export async function deleteFilesOutside(ledger: Ledger): Promise<void> {
  const kept = new Set([
    LEDGER_KEY,
    PYTHON_KEY,
    ...releasesIn(ledger).flatMap(({ files }) => keysOf(files)),
  ]);
  const cache = await caches.open(STORE);
  const unused = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(unused.map((request) => cache.delete(request)));
}
