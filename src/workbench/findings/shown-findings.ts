import { findings, type Finding, type Severity } from "../../trace/findings/index.ts";
import type { Step, Trace } from "../../trace/model.ts";

interface Shown {
  readonly list: readonly Finding[];
  /** Each step that holds a finding, itself or in a subgraph, with the gravest severity there. */
  readonly marks: ReadonlyMap<Step, Severity>;
}

const NOTHING: Shown = { list: [], marks: new Map() };
const known = new WeakMap<Trace, Shown>();

/** Worked out once, when the program has ended: a growing trace is a new object on every frame. */
export function shownFindings(trace: Trace): Shown {
  if (!trace.ending) return NOTHING;
  const shown = known.get(trace) ?? withMarks(findings(trace));
  known.set(trace, shown);
  return shown;
}

function withMarks(list: readonly Finding[]): Shown {
  const marks = new Map<Step, Severity>();
  for (const finding of list) {
    for (let step = finding.step; step; step = step.run.parent?.step) {
      if (marks.get(step) !== "warning") marks.set(step, finding.severity);
    }
  }
  return { list, marks };
}
