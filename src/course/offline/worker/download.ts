import type { WorkboxPlugin } from "workbox-core";
import {
  isPythonFile,
  MESSAGE,
  NOT_FOUND_FILE,
  SUMMARY_FILE,
  type Failure,
  type News,
} from "../protocol.ts";
import { addressOf } from "./addresses.ts";
import { COURSE_FILES, RELEASE, ROOT, STORE, type LastingEvent } from "./scope.ts";
import { precache, wantsPython } from "./store.ts";

/** A Workbox controller fetches one file at a time, which is slow over hundreds of small ones. */
const LANES = 4;

function causeOf({ name }: Error): Failure {
  if (name === "QuotaExceededError") return "full";
  return name === "bad-precaching-response" ? "server" : "connection";
}

/** Stores the files that the cache lacks. What is stored before a failure stays, so a retry resumes. */
export async function download(event: LastingEvent): Promise<void> {
  const channel = new BroadcastChannel(STORE);
  const tell = (news: News): void => channel.postMessage({ ...MESSAGE, ...news });
  const sizes = new Map(RELEASE.files.map((file) => [addressOf(file, ROOT), file.bytes]));
  const stored = { bytes: 0, pythonBytes: 0 };
  let failure: Error | undefined;

  const watcher: WorkboxPlugin = {
    requestWillFetch: async ({ request }) => (failure ? Promise.reject(failure) : request),
    // Some hosts give the 404 page its status even when it is asked for by name.
    cacheWillUpdate: async ({ request, response }) =>
      response.ok || (response.status === 404 && request.url === ROOT.href + NOT_FOUND_FILE)
        ? response
        : null,
    async handlerDidRespond({ request, response }) {
      if (!response) return;
      stored[isPythonFile(request.url) ? "pythonBytes" : "bytes"] += sizes.get(request.url) ?? 0;
      tell({ kind: "progress", ...stored });
    },
  };
  const store = (files: typeof RELEASE.files): Promise<unknown> =>
    precache(files, [watcher])
      .install(event)
      .catch((error: Error) => (failure ??= error));

  const wanted = (await wantsPython()) ? RELEASE.files : COURSE_FILES;
  const files = wanted.filter(({ path }) => path !== SUMMARY_FILE);
  const lanes = Array.from({ length: LANES }, (_, lane) =>
    files.filter((_file, index) => index % LANES === lane),
  );
  await Promise.all(lanes.map(store));
  // The summary names the release. Fetched last, its digest shows that no deployment came between.
  if (!failure) await store(RELEASE.files.filter(({ path }) => path === SUMMARY_FILE));
  if (!failure) return;
  tell({ kind: "failed", cause: causeOf(failure) });
  throw failure;
}
