import type { Interrupt } from "./events.ts";
import { threadRuns } from "./history.ts";
import type { Run, Trace } from "./model.ts";
import { lastRunOf } from "./threads.ts";

/** An interrupt, with the nodes that lead to it: a subgraph's node comes after its parent's. */
export interface Question extends Interrupt {
  readonly path: readonly string[];
}

/** Whether a run is paused and nothing has happened on its thread since. */
export function awaitsAnswer(trace: Trace, run: Run): boolean {
  if (run.outcome?.kind !== "paused" || run.thread === undefined) return false;
  return lastRunOf(threadRuns(trace, run)) === run;
}

/** What a paused run asks, in the order of its tasks, which is the same in every execution. */
export function questionsOf(run: Run): Question[] {
  if (run.outcome?.kind !== "paused") return [];
  const asked = (run.steps.at(-1)?.tasks ?? []).flatMap(({ node, interrupts, subgraphRuns }) => [
    ...subgraphRuns
      .flatMap(questionsOf)
      .map((inner) => ({ ...inner, path: [node, ...inner.path] })),
    ...interrupts.map((interrupt) => ({ ...interrupt, path: [node] })),
  ]);
  const open = new Set(run.outcome.interrupts.map(({ id }) => id));
  const unplaced = run.outcome.interrupts.map((interrupt) => ({ ...interrupt, path: [] }));
  return [...asked, ...unplaced].filter(({ id }) => open.delete(id));
}
