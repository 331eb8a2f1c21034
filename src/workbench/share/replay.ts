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

async function rested({ runner }: Desk): Promise<void> {
  let stopWatching = (): void => {};
  await new Promise<void>((resolve) => {
    stopWatching = runner.running.subscribe((running) => running || resolve());
  });
  stopWatching();
}

/**
 * Runs the open desk's program, repeats a link's actions and goes to its step. It gives way as soon
 * as the visitor stops, runs, edits or leaves the program.
 */
export async function replay(
  bench: Bench,
  { actions = [], at }: Pick<Shared, "actions" | "at">,
): Promise<"arrived" | "missed" | "interrupted"> {
  const desk = bench.desk.value;
  bench.run();
  const execution = desk.runner.executions.value + 1;
  const interrupted = (): boolean =>
    bench.desk.value !== desk ||
    desk.stale.value ||
    desk.runner.executions.value !== execution ||
    desk.trace.value.ending?.kind === "stopped";

  await rested(desk);
  for (const shared of actions) {
    if (interrupted()) return "interrupted";
    const { trace, deeds = [] } = desk.shown.value;
    const action = actionIn(trace, shared);
    // Only the live program is asked, so a link cannot start one execution after another.
    if (!action || !desk.runner.act(new Errand({ action, trace }, deeds, false))) return "missed";
    await rested(desk);
    if (desk.runner.refusal.value) return "missed";
  }
  if (interrupted()) return "interrupted";
  if (!at) return "arrived";
  const run = allRuns(desk.trace.value)[at.run];
  if (run) desk.cursor.select(run, at.step);
  return run && at.step < Math.max(1, run.steps.length) ? "arrived" : "missed";
}
