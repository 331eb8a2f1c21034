import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { entriesOf, fieldOf, isTagged, type Value } from "../../trace/value.ts";

const INPUT_LENGTH = 40;
const INTERRUPT_ID = /^[0-9a-f]{32}$/;

/** A run in one line: which it is, how it began and ended, and what it was given. */
export function describeRun(run: Run, trace: Trace, lang: Language): string {
  const text = inspectorText[lang];
  const { parent, outcome } = run;
  const indent = "\u2003".repeat(run.namespace.length);
  const start = startOf(run);
  const parts = parent
    ? [`${indent}${text.subgraph} ${parent.node}`, text.atStep(parent.step.index)]
    : [text.runName(trace.runs.indexOf(run) + 1), run.graph.name, start && text[start]];
  const given = givenTo(run).map((value) =>
    formatValue(value, INPUT_LENGTH, notationOf(run.graph)),
  );
  return [...parts, outcome && text.outcomes[outcome.kind], given.join(", ")]
    .filter(Boolean)
    .join(" · ");
}

function startOf(run: Run): "resumed" | "forked" | undefined {
  if (!run.resumed) return undefined;
  return run.from === undefined || answerIn(run.input) !== undefined ? "resumed" : "forked";
}

/** For a resume, the answers alone: their wrapping and their ids would fill the line. */
function givenTo({ input, resumed }: Run): Value[] {
  const answer = answerIn(input);
  if (answer === undefined) return resumed && input === null ? [] : [input];
  const entries = entriesOf(answer);
  const byId = entries.length > 0 && entries.every(([key]) => INTERRUPT_ID.test(key));
  return byId ? entries.map(([, value]) => value) : [answer];
}

function answerIn(input: Value): Value | undefined {
  return isTagged(input) && input.$ === "command" ? fieldOf(input.fields, "resume") : undefined;
}
