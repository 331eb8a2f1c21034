import type { Run, Step } from "../model.ts";
import { isPythonGraph } from "../python.ts";
import { fieldOf, isTagged } from "../value.ts";

export interface StepBudget {
  readonly used: number;
  /** The `recursionLimit` that lets the run finish after this step. */
  readonly needed: number;
  readonly limit: number;
}

/**
 * The engine checks the limit before it sees that no work is left, so N steps need N + 1. That
 * allows for two checkpoints that take in the input, and a run that saves fewer has more room.
 */
export function stepBudget({ index, run }: Step): StepBudget {
  const needed = Math.max(1, index - 1 + openingCheckpoints(run));
  return { used: index, needed, limit: run.recursionLimit };
}

function openingCheckpoints(run: Run): number {
  const { resumed, graph, input, configKeys, steps, recursionLimit, outcome } = run;
  if (!resumed) return graph.kind === "functional" ? 1 : 2;
  const command = isTagged(input) && input.$ === "command" ? input.fields : undefined;
  const writes = fieldOf(command, "update") ?? fieldOf(command, "goto");
  // Python applies a Command's writes without a checkpoint of their own.
  if (writes && !isPythonGraph(graph)) return 1;
  if (command || !configKeys.includes("configurable.checkpoint_id")) return 0;
  // A replay saves a fork unless `updateState` just made one. The trace does not say which, so a
  // fork is assumed unless the run got further than that would allow.
  const survived = steps.length - (outcome?.kind === "finished" ? 1 : 2);
  return survived > recursionLimit ? 0 : 1;
}
