import type { RecordedError } from "../../trace/events.ts";
import type { Run, Trace } from "../../trace/model.ts";

export interface Failure {
  readonly error: RecordedError;
  /** Whether the program went on after it. */
  readonly caught: boolean;
}

/** The error that ended the program or, failing that, the selected run. */
export function failureOf({ ending }: Trace, run: Run | undefined): Failure | undefined {
  if (ending?.kind === "failed") return { error: ending.error, caught: false };
  if (ending?.kind !== "finished" || run?.outcome?.kind !== "failed") return undefined;
  return { error: run.outcome.error, caught: true };
}
