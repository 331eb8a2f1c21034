import type { Shared, SharedAction } from "../../learner/share/shared.ts";
import type { Trace } from "../../trace/model.ts";
import { allRuns } from "../../trace/select.ts";
import type { Action } from "../actions/action.ts";
import { Errand } from "../actions/errand.ts";
import type { Bench } from "../stores/bench.ts";
import type { Desk } from "../stores/desk.ts";

function actionIn({ graphs, runs }: Trace, shared: SharedAction): Action | undefined {
  if (shared.kind === "invoke") {
    const graph = graphs[shared.graph];
    return graph && { ...shared, graph, like: runs[shared.like ?? -1] };
  }
  const run = runs[shared.run];
  if (shared.kind === "resume") return run && { ...shared, run };
  const step = run?.steps[shared.step];
  return step && { kind: "fork", step, update: shared.update };
}

async function until({ runner }: Desk, state: "running" | "resting"): Promise<void> {
  let stopWatching = (): void => {};
  await new Promise<void>((resolve) => {
    stopWatching = runner.running.subscribe(
      (running) => running === (state === "running") && resolve(),
    );
  });
  stopWatching();
}

/** Whether the program as it was sent has been run, once and to its end. */
async function runAtOnce(bench: Bench): Promise<boolean> {
  const desk = bench.desk.value;
  bench.run();
  const before = desk.runner.executions.value;
  await until(desk, "resting");
  return desk.runner.executions.value === before + 1;
}

/** The same, by the visitor's hand. A download that fails or is stopped does not use up the link. */
async function runWhenAsked(bench: Bench): Promise<boolean> {
  const desk = bench.desk.value;
  let before: number;
  do {
    await until(desk, "running");
    before = desk.runner.executions.value;
    await until(desk, "resting");
  } while (!bench.runtimes.python.started.value);
  return desk.runner.executions.value > before && !desk.draft.edited.value;
}

/**
 * Runs the open desk's program, repeats a link's actions and goes to its step. It gives way as soon
 * as the visitor stops, runs, edits or leaves the program. Python is a large download, so until that
 * has been asked for, the link waits for a press of Run.
 */
export async function replay(
  bench: Bench,
  { actions = [], at }: Pick<Shared, "actions" | "at">,
): Promise<"arrived" | "missed" | "interrupted"> {
  const desk = bench.desk.value;
  const waits = desk.language === "python" && !bench.runtimes.python.started.value;
  if (!(await (waits ? runWhenAsked : runAtOnce)(bench))) return "interrupted";
  const execution = desk.runner.executions.value;
  const interrupted = (): boolean =>
    bench.desk.value !== desk ||
    desk.stale.value ||
    desk.runner.executions.value !== execution ||
    desk.trace.value.ending?.kind === "stopped";

  for (const shared of actions) {
    if (interrupted()) return "interrupted";
    const { trace, deeds = [] } = desk.shown.value;
    const action = actionIn(trace, shared);
    // Only the live program is asked, so a link cannot start one execution after another.
    if (!action || !desk.runner.act(new Errand({ action, trace }, deeds, false))) return "missed";
    await until(desk, "resting");
    if (desk.runner.refusal.value) return "missed";
  }
  if (interrupted()) return "interrupted";
  if (!at) return "arrived";
  const run = allRuns(desk.trace.value)[at.run];
  if (run) desk.cursor.select(run, at.step);
  return run && at.step < Math.max(1, run.steps.length) ? "arrived" : "missed";
}
