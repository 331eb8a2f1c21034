import type { Run, Task } from "./model.ts";

/** A run's tasks in order, less those whose saved result was reused: their nodes did not run. */
export function tasksThatRan(run: Run): Task[] {
  return run.steps.flatMap(({ tasks }) => tasks.filter(({ status }) => status !== "reused"));
}
