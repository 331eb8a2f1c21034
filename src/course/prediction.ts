import type { CodeLanguage } from "../learner/code-language.ts";
import { formatValue } from "../trace/format-value.ts";
import type { Step, Trace } from "../trace/model.ts";
import { outcomeOf, stepsInPath } from "../trace/run-summary.ts";
import { tasksThatRan } from "../trace/tasks-that-ran.ts";
import { isList, sameValue, UNDEFINED, type Value } from "../trace/value.ts";
import { unknown } from "./content-error.ts";
import { checkNode, locateRun, locateStep, pathOf, valueAt, type StepName } from "./locate.ts";

export const ASKS = ["value", "length", "path", "next", "visits", "outcome", "returned"] as const;

export interface Question extends StepName {
  readonly ask: (typeof ASKS)[number];
  readonly of?: string;
  readonly wrong: readonly (Value | undefined)[];
}

export interface Prediction {
  /** `text` is undefined for an unset key. */
  readonly options: readonly { readonly text: string | undefined; readonly right: boolean }[];
  /** The step that shows the answer; absent if the run has none. */
  readonly step: Step | undefined;
}

/** Mixes the trace's answer with the wrong ones, sorted so that their order gives nothing away. */
export function predict(trace: Trace, question: Question, language?: CodeLanguage): Prediction {
  const { ask, wrong } = question;
  if (!ASKS.includes(ask)) throw new Error(unknown("ask", ask, ASKS));
  if (!wrong?.length) throw new Error("a prediction needs at least one wrong option");
  const { answer, step } = answerOf(trace, question);
  const options = [answer, ...wrong].map((value, index) => ({
    text: optionText(ask, value, language),
    right: index === 0,
  }));
  for (const [index, { text }] of options.entries()) {
    const first = options.findIndex((option) => option.text === text);
    // An unset key and one that holds undefined read the same, so neither is wrong for the other.
    if (
      index > 0 &&
      (first === 0 ||
        sameValue(answer, wrong[index - 1] === undefined ? UNDEFINED : wrong[index - 1]))
    ) {
      throw new Error(`the wrong option ${text} is the right answer`);
    }
    if (first !== index) throw new Error(`the wrong option ${text} is given twice`);
  }
  options.sort((a, b) => (a.text ?? "").localeCompare(b.text ?? "", "en", { numeric: true }));
  return { options, step };
}

function answerOf(trace: Trace, question: Question): { answer: Value | undefined; step?: Step } {
  const { ask, of, node } = question;
  const run = locateRun(trace, question.run);
  const last = run.steps.at(-1);
  if (ask === "path") return { answer: pathOf(run), step: last };
  if (ask === "outcome") {
    if (!run.outcome) throw new Error("the run never ended, so it has no outcome");
    return { answer: outcomeOf(run), step: last };
  }
  if (ask === "returned") {
    // An entrypoint has no state keys: its last snapshot is what it returned.
    if (run.graph.keys.length > 0 || run.outcome?.kind !== "finished") {
      throw new Error('ask="returned" needs a finished run of an entrypoint');
    }
    return { answer: last?.after, step: last };
  }
  if (ask === "visits") {
    if (node === undefined) throw new Error('ask="visits" needs a node');
    checkNode(run, node);
    const tasks = tasksThatRan(run).filter((task) => task.node === node);
    return { answer: tasks.length, step: tasks.at(-1)?.step ?? last };
  }
  const step = locateStep(trace, question);
  if (ask === "next") {
    const next = run.steps[step.index + 1];
    if (next) return { answer: next.nodes.join(", "), step: next };
    if (run.outcome?.kind === "finished") return { answer: "END", step };
    throw new Error("no step comes next, and the run did not reach END");
  }
  if (of === undefined) throw new Error(`ask="${ask}" needs a key in "of"`);
  const value = valueAt(step, of);
  if (ask === "value") return { answer: value, step };
  if (!isList(value)) throw new Error(`"${of}" is not a list at that step, so it has no length`);
  return { answer: value.length, step };
}

function optionText(
  ask: Question["ask"],
  value: Value | undefined,
  language?: CodeLanguage,
): string | undefined {
  if (ask === "value" || ask === "returned") {
    return value === undefined ? undefined : formatValue(value, Infinity, language);
  }
  if (ask !== "path" && ask !== "next") return String(value);
  return stepsInPath(String(value)).join(" → ");
}
