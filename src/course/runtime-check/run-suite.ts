import type { Runtime, RuntimeId } from "../../runtime/runtime.ts";
import type {
  ContainerRuntime,
  ContainerStatus,
  Unavailability,
} from "../../runtime/webcontainer/container-runtime.ts";
import { runCheck, type Result } from "./run-check.ts";
import type { Check } from "./suite.ts";

type BootStage = Extract<ContainerStatus, { kind: "starting" }>["stage"];

/** How far one pass over the checks has got. */
export interface Progress {
  readonly runtime: RuntimeId;
  readonly stage: "loading" | BootStage | "running" | "passed" | "failed";
  /** In the order of the checks. It stays short if the runtime is unavailable. */
  readonly results: readonly Result[];
  readonly unavailable?: { readonly cause: Unavailability | "load"; readonly detail?: string };
}

/** Kept between passes, as each one made would leave its frame on the page. */
let builtin: Runtime | undefined;

async function load(id: RuntimeId): Promise<Runtime | ContainerRuntime> {
  return id === "builtin"
    ? (builtin ??= (await import("../../runtime/builtin/index.ts")).createBuiltinRuntime())
    : (await import("../../runtime/webcontainer/index.ts")).createContainerRuntime();
}

/** Resolves when the container is ready or unavailable. */
function boot(runtime: ContainerRuntime, onStage: (stage: BootStage) => void): Promise<void> {
  return new Promise((resolve) => {
    const stopListening = runtime.onStatus(follow);
    function follow(status: ContainerStatus): void {
      if (status.kind === "starting") return onStage(status.stage);
      if (status.kind === "idle") return;
      stopListening();
      resolve();
    }
    runtime.warmUp();
    follow(runtime.status);
  });
}

function unavailabilityOf(runtime: Runtime | ContainerRuntime): Progress["unavailable"] {
  return "status" in runtime && runtime.status.kind === "unavailable" ? runtime.status : undefined;
}

/** Runs the checks in turn on one runtime. No other ever takes its place. */
export async function runSuite(
  id: RuntimeId,
  checks: readonly Check[],
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const results: Result[] = [];
  const report = (stage: Progress["stage"], unavailable?: Progress["unavailable"]): void =>
    onProgress({ runtime: id, stage, results: [...results], unavailable });

  report("loading");
  const runtime = await load(id).catch((error: unknown) =>
    report("failed", { cause: "load", detail: String(error) }),
  );
  if (!runtime) return;
  if ("status" in runtime) await boot(runtime, report);
  for (const check of checks) {
    if (unavailabilityOf(runtime)) break;
    report("running");
    results.push(await runCheck(runtime, check));
  }
  const unavailable = unavailabilityOf(runtime);
  const passed = !unavailable && results.every(({ kind }) => kind === "passed");
  report(passed ? "passed" : "failed", unavailable);
}
