import type { RecordedError } from "../events.ts";
import type { Run, Trace } from "../model.ts";

/** The innermost run that an error ended. Where several failed alike, `preferred` is tried first. */
export function runFailedBy(error: RecordedError, trace: Trace, preferred?: Run): Run | undefined {
  const endedByIt = ({ outcome }: Run): boolean =>
    outcome?.kind === "failed" &&
    outcome.error.name === error.name &&
    outcome.error.message === error.message;
  const innermost = (run: Run): Run => {
    const inner = run.steps
      .at(-1)
      ?.tasks.flatMap(({ subgraphRuns }) => subgraphRuns)
      .findLast(endedByIt);
    return inner ? innermost(inner) : run;
  };
  const run = preferred && endedByIt(preferred) ? preferred : trace.runs.findLast(endedByIt);
  return run && innermost(run);
}
