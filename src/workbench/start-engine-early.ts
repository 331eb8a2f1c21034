import { chosenCode } from "../learner/code-choice.ts";
import { enginePool } from "../runtime/builtin/engine-pool.ts";
import { whenWanted } from "./after-load.ts";

/** The engine starts in a process of its own, so it need not wait for the workbench to hydrate. */
export async function startEngineEarly(workbench: Element): Promise<void> {
  await whenWanted(workbench);
  if (chosenCode() === "python") return;
  enginePool.fill();
  // The compiler is fetched meanwhile. If that fails, Run tries again and says why it cannot.
  await import("../runtime/builtin/index.ts").catch(() => undefined);
}
