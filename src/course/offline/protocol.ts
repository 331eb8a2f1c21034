/** What the build, the service worker and the pages agree on. Paths are relative to the site's root. */

export const WORKER_FILE = "offline-worker.js";
export const SUMMARY_FILE = "offline.json";
export const NOT_FOUND_FILE = "404.html";
/** Not a file: an entry in the cache, there for as long as the learner wants Python stored. */
export const PYTHON_WANTED = "offline-python";

/** Python's runtime would add much to the download, so it is stored only on request. */
export function isPythonFile(path: string): boolean {
  return /(^|\/)_astro\/python-[^/]*\.bin$/.test(path);
}

export interface StoredFile {
  /** A page's is its folder. Not percent-encoded. */
  readonly path: string;
  /** SHA-256, in base64. */
  readonly digest: string;
  readonly bytes: number;
}

/** One build of the site. */
export interface Release {
  readonly id: string;
  readonly files: readonly StoredFile[];
}

/** The contents of `SUMMARY_FILE`: what a page shows before any worker exists. */
export interface Summary {
  readonly format: "superstep-offline";
  readonly version: 1;
  readonly release: string;
  /** Without Python. */
  readonly bytes: number;
  /** Absent if the site was built without Python. */
  readonly pythonBytes?: number;
}

/** A page of one release may talk to the worker of another, so messages have a version too. */
export const MESSAGE = { format: "superstep-offline-message", version: 1 } as const;

export type Command = "status" | "take-over";

/** A worker's answer to either command. */
export interface Status {
  /** Whether every file of its release is stored, Python's apart. */
  readonly complete: boolean;
  /** Absent unless Python was asked for. */
  readonly python?: "complete" | "incomplete";
  /** Whether the page that asks is of another release than the worker. */
  readonly outdated: boolean;
  /** Whether any tab shows a presentation. */
  readonly presenting: boolean;
}

export type Failure = "connection" | "server" | "full";

/** What is broadcast to every tab, on the channel named `storeName`. */
export type News =
  | { readonly kind: "progress"; readonly bytes: number; readonly pythonBytes?: number }
  | { readonly kind: "failed"; readonly cause: Failure }
  | { readonly kind: "removed" }
  | { readonly kind: "python-removed" };

export function isMessage(data: unknown): boolean {
  const { format, version } = (data ?? {}) as Partial<typeof MESSAGE>;
  return format === MESSAGE.format && version === MESSAGE.version;
}

/** Names the cache, the channel and the lock. An origin shares all three, so it holds the site's root. */
export function storeName(root: string): string {
  return `superstep:v1:offline:${root}`;
}
