import { locateRun, locateStep, valueAt } from "../../course/locate.ts";
import { predict } from "../../course/prediction.ts";
import { courseText } from "../../i18n/course.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Step, Trace } from "../../trace/model.ts";
import type { Puzzle } from "./card.ts";
import type { QuestionFile } from "./question-file.ts";

type Asked = Extract<QuestionFile, { kind: "predict" }>["predict"];

/** Reads a prediction's right answer from the trace. */
export function puzzleOf(trace: Trace, asked: Asked, lang: Language): Puzzle {
  const text = courseText[lang];
  const run = locateRun(trace, asked.run);
  const place = (step: Step | undefined): Puzzle["shownAt"] => ({
    run: trace.runs.indexOf(run),
    step: step?.index ?? 0,
  });

  if (asked.form === "choose") {
    const { options, step } = predict(trace, asked);
    const word = (option: string | undefined): string => {
      const isOutcome = asked.ask === "outcome" && (option === "finished" || option === "paused");
      return isOutcome ? text[option] : (option ?? text.unset);
    };
    return {
      form: "choose",
      options: options.map((option) => word(option.text)),
      answer: word(options.find(({ right }) => right)?.text),
      shownAt: place(step),
    };
  }

  const last = locateStep(trace, { run: asked.run, at: "end" });
  if (asked.form === "order") {
    const steps = run.steps.map(({ nodes }) => nodes.join(", ")).filter(Boolean);
    return { form: "order", steps, answer: steps.join(" → "), shownAt: place(last) };
  }
  const keys = asked.keys.map((name) => ({ name, value: valueAt(last, name) }));
  const lines = keys.map(
    ({ name, value }) => `${name}: ${value === undefined ? "undefined" : formatValue(value)}`,
  );
  return { form: "state", keys, answer: lines.join(", "), shownAt: place(last) };
}
