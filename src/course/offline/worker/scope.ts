import { isPythonFile, storeName, type Release } from "../protocol.ts";

export interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface MessageFromPage extends LastingEvent {
  readonly data: unknown;
  readonly ports: readonly MessagePort[];
  readonly source: { readonly id: string };
}

/** The part of a service worker's global that is used. TypeScript's own types for it clash with the DOM's. */
interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(type: "message", listener: (event: MessageFromPage) => void): void;
}

/** The build puts the release here. */
declare const BUILT_RELEASE: Release;

export const RELEASE = BUILT_RELEASE;
export const COURSE_FILES = RELEASE.files.filter(({ path }) => !isPythonFile(path));
export const PYTHON_FILES = RELEASE.files.filter(({ path }) => isPythonFile(path));
export const scope = self as unknown as Scope;
export const ROOT = new URL(scope.registration.scope);
export const STORE = storeName(ROOT.pathname);
