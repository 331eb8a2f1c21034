import { signal } from "@preact/signals";
import { ROOT } from "../routes.ts";
import {
  isMessage,
  isPythonFile,
  MESSAGE,
  PYTHON_WANTED,
  storeName,
  SUMMARY_FILE,
  WORKER_FILE,
  type Failure,
  type News,
  type Status,
  type Summary,
} from "./protocol.ts";
import { findRegistration, installed, send } from "./registration.ts";
import { serviceWorkers } from "./service-workers.ts";

const STORE = storeName(ROOT);

export type CopyState =
  | { readonly kind: "checking" | "absent" | "removing" | "removed" | "stored" }
  | { readonly kind: "unavailable"; readonly cause: "insecure" | "browser" | "unbuilt" }
  | { readonly kind: "storing"; readonly bytes: number; readonly pythonBytes?: number }
  /** `usable`: an update, or adding Python, failed, and the copy from before it is whole. */
  | { readonly kind: "failed"; readonly cause: Failure | "incomplete"; readonly usable: boolean };

async function fetchSummary(): Promise<Summary | undefined> {
  const summary = (await (await fetch(ROOT + SUMMARY_FILE)).json()) as Summary;
  return summary.format === "superstep-offline" && summary.version === 1 ? summary : undefined;
}

/** The course as this browser has it stored. The worker does the storing, so it outlasts the page. */
export class OfflineCopy {
  readonly state = signal<CopyState>({ kind: "checking" });
  /** In bytes; unknown while the server is out of reach and nothing is stored. */
  readonly size = signal<number>();
  readonly pythonSize = signal<number>();
  /** Set only while the rest of the copy is whole. */
  readonly python = signal<Status["python"] | "absent">();
  readonly #channel = new BroadcastChannel(STORE);
  #failure?: Failure;

  async connect(): Promise<void> {
    const cause = !isSecureContext ? "insecure" : !serviceWorkers() ? "browser" : undefined;
    if (cause || import.meta.env.DEV) {
      this.state.value = { kind: "unavailable", cause: cause ?? "unbuilt" };
      return;
    }
    await this.#measure();
    this.#channel.addEventListener("message", ({ data }) => isMessage(data) && this.#hear(data));
    await this.#review().catch(
      () => (this.state.value = { kind: "unavailable", cause: "browser" }),
    );
  }

  /** Python, once added, stays through retries and later releases until it is removed. */
  async store({ addPython = false } = {}): Promise<void> {
    this.#failure = undefined;
    this.state.value = { kind: "storing", bytes: 0 };
    // Asks the browser not to clear the copy to make room. It may say no.
    navigator.storage.persist().catch(() => undefined);
    try {
      if (!this.size.value) await this.#measure();
      if (addPython) {
        this.python.value = "incomplete";
        await (await caches.open(STORE)).put(ROOT + PYTHON_WANTED, new Response());
      }
      // A new address makes the browser install the worker even if it has it, which mends a copy.
      const address = `${ROOT}${WORKER_FILE}?${Date.now()}`;
      const registration = await navigator.serviceWorker.register(address);
      if (await installed(registration)) await send(registration, "take-over");
      else this.#failure ??= "connection";
    } catch (error) {
      const { name } = error as Error;
      if (name === "NotSupportedError") {
        this.state.value = { kind: "unavailable", cause: "browser" };
        return;
      }
      this.#failure = name === "QuotaExceededError" ? "full" : "connection";
    }
    await this.#review();
  }

  async remove(): Promise<void> {
    this.state.value = { kind: "removing" };
    await (await findRegistration())?.unregister();
    await caches.delete(STORE);
    this.#channel.postMessage({ ...MESSAGE, kind: "removed" });
    this.#hear({ kind: "removed" });
  }

  async removePython(): Promise<void> {
    const cache = await caches.open(STORE);
    await cache.delete(ROOT + PYTHON_WANTED);
    const files = (await cache.keys()).filter(({ url }) => isPythonFile(new URL(url).pathname));
    await Promise.all(files.map((file) => cache.delete(file)));
    this.#channel.postMessage({ ...MESSAGE, kind: "python-removed" });
    this.#hear({ kind: "python-removed" });
  }

  async #measure(): Promise<void> {
    const summary = await fetchSummary().catch(() => undefined);
    this.size.value = summary?.bytes;
    this.pythonSize.value = summary?.pythonBytes;
  }

  #hear(news: News): void {
    this.#failure = news.kind === "failed" ? news.cause : undefined;
    const { kind } = this.state.value;
    if (news.kind === "removed") {
      this.state.value = news;
      this.python.value = undefined;
    } else if (kind === "removing") return;
    else if (news.kind === "progress" && kind === "storing") {
      this.state.value = { kind, bytes: news.bytes, pythonBytes: news.pythonBytes };
    } else void this.#review();
  }

  async #ask(registration: ServiceWorkerRegistration | undefined): Promise<Status | undefined> {
    const status = await send(registration, "status");
    this.python.value = status?.complete ? (status.python ?? "absent") : undefined;
    return status;
  }

  /** Reads the state from the browser, after any download under way, whichever tab began it. */
  async #review(): Promise<void> {
    const registration = await findRegistration();
    if (registration?.installing) {
      if (this.state.value.kind !== "storing") this.state.value = { kind: "storing", bytes: 0 };
      await Promise.all([installed(registration), this.#ask(registration)]);
    }
    const status = await this.#ask(registration);
    const usable = status?.complete ?? false;
    const begun = status !== undefined || (await caches.has(STORE));
    const lacking = (begun && !usable) || status?.python === "incomplete";
    const cause = this.#failure ?? (lacking ? "incomplete" : undefined);
    if (cause) this.state.value = { kind: "failed", cause, usable };
    else this.state.value = { kind: usable ? "stored" : "absent" };
  }
}
