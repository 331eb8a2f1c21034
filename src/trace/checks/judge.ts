import { findingsIn, type Finding, type FindingId } from "../findings/index.ts";
import type { Run } from "../model.ts";
import { outcomeOf } from "../run-summary.ts";
import { allRuns } from "../select.ts";
import type { Check, Expectation } from "./check.ts";
import { observe, type Observation } from "./observe.ts";
import { matches } from "./pattern.ts";

/** The first thing that a check found wrong. */
export interface Mismatch extends Observation {
  readonly run?: Run;
  /** The finding that the check forbids. */
  readonly finding?: Finding;
}

function observeFinding(runs: readonly Run[], id: FindingId): Mismatch {
  const finding = findingsIn(allRuns({ runs })).find((each) => each.id === id);
  const { run, step } = finding ?? {};
  return { subject: "finding", expected: false, actual: !!finding, finding, run, step };
}

function* observations(
  check: Check,
  runs: readonly Run[],
  printed: readonly string[],
): Generator<Mismatch> {
  const runOf = ({ run }: Expectation): Run | undefined =>
    runs.at(run === undefined ? -1 : run - 1);
  // An unexpected error explains more than the wrong values that follow from it.
  for (const run of runs) {
    const stated = check.expect.some((about) => "outcome" in about && runOf(about) === run);
    const actual = outcomeOf(run);
    const awaitsAnswer = actual === "paused" && run !== runs.at(-1);
    if (!stated && !awaitsAnswer)
      yield { subject: "outcome", expected: "finished", actual, run, step: run.steps.at(-1) };
  }
  if (check.script && runs.length < check.script.length) {
    // The script stops early only at a resume with nothing to resume.
    const run = runs.at(-1);
    yield {
      subject: "outcome",
      expected: "paused",
      actual: run && outcomeOf(run),
      run,
      step: run?.steps.at(-1),
    };
  }
  for (const about of check.expect) {
    const run = runOf(about);
    if ("printed" in about) yield { subject: "printed", expected: about.printed, actual: printed };
    else if ("runs" in about) yield { subject: "runs", expected: about.runs, actual: runs.length };
    else if ("noFinding" in about) yield observeFinding(runs, about.noFinding);
    else if (!run) yield { subject: "runs", expected: about.run ?? 1, actual: runs.length };
    else yield* observe(run, about).map((observation) => ({ ...observation, run }));
  }
}

/** Judges a check on the runs that its script made or, if it has none, on the program's own. */
export function judge(
  check: Check,
  runs: readonly Run[],
  printed: readonly string[],
): Mismatch | undefined {
  for (const seen of observations(check, runs, printed)) {
    if (!matches(seen.actual, seen.expected)) return seen;
  }
  return undefined;
}
