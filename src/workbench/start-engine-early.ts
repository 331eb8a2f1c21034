import { whenWanted } from "./after-load.ts";

/** The engine starts in a process of its own, so it need not wait for the workbench to hydrate. */
export async function startEngineEarly(workbench: Element): Promise<void> {
  await whenWanted(workbench);
  try {
    (await import("../runtime/builtin/engine-pool.ts")).enginePool.fill();
    await import("../runtime/builtin/index.ts");
  } catch {
    // Run tries again, and says why it cannot.
  }
}
