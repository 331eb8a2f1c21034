import { signal } from "@preact/signals";
import { lazyRuntime } from "./lazy-runtime.ts";

/** The Python runtime. Nothing of it is fetched until a program is started. */
export class Python {
  /** The percentage that has been downloaded. */
  readonly downloaded = signal(0);
  /** Whether a worker has ever been ready. */
  readonly started = signal(false);
  readonly runtime = lazyRuntime("python", async () => {
    const { createPythonRuntime } = await import("../../runtime/python/index.ts");
    return createPythonRuntime({
      onProgress: (share) => (this.downloaded.value = Math.floor(share * 100)),
      onStart: () => (this.started.value = true),
    });
  });
}
