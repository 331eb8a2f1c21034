import type { Run, Task } from "../model.ts";
import { placeOf, type Finding } from "./finding.ts";
import { tasksOf } from "./reading.ts";

/** A pause that was thrown inside a node and never came out of it. */
export function* swallowedInterrupt(runs: readonly Run[]): Generator<Finding> {
  for (const task of tasksOf(runs)) {
    const { status, step } = task;
    // On a resume, a failure may be the engine refusing an answer that does not fit its schema.
    const failed = status === "failed" && !step.run.resumed;
    if ((status === "done" || status === "escalated" || failed) && threwPause(task)) {
      const evidence = { failed };
      yield { id: "swallowed-interrupt", severity: "warning", ...placeOf(task), evidence };
    }
  }
}

function threwPause({ asked, answers, subgraphRuns }: Task): boolean {
  return asked > answers.length || subgraphRuns.at(-1)?.outcome?.kind === "paused";
}
