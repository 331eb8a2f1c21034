import { courseText } from "../../i18n/course.ts";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { valuesText } from "../../i18n/values.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import type { Trace } from "../../trace/model.ts";
import type { Example } from "../../workbench/example.ts";
import { describeRun } from "../../workbench/inspector/describe-run.ts";
import { explainEnding } from "../../workbench/inspector/explain-ending.ts";
import { failureOf } from "../../workbench/stores/failure.ts";
import { escapeHtml, type Html, type Slide } from "../slide.ts";
import { codeSlides, shortened } from "./code-slides.ts";

const MOST_PRINTED = 60;
const HEADING_LENGTH = 60;

function outputOf(trace: Trace, ranIn: Example["ranIn"], lang: Language): Html[] {
  const printed = trace.console.flatMap(({ text }) => text.split("\n"));
  const more = Math.max(0, printed.length - MOST_PRINTED) + trace.droppedLines;
  const lines = [
    ...printed.slice(0, MOST_PRINTED),
    ...(more > 0 ? [`… ${valuesText[lang].more(more)}`] : []),
  ];
  const ending = explainEnding(trace.ending, failureOf(trace, undefined), lang, ranIn);
  const error = ending && `${ending.title}: ${ending.message ?? ending.advice.join(" ")}`;
  if (!error && lines.length === 0) lines.push(courseText[lang].noOutput);
  return [
    ...lines.map((line) => escapeHtml(shortened(line))),
    ...(error ? [`<span class="value-error">${escapeHtml(shortened(error))}</span>`] : []),
  ];
}

/** A program's slides: its name, its files, every step of each run, and what it printed. */
export function planProgram(
  { name, label, program, ranIn }: Example,
  trace: Trace,
  lang: Language,
): Slide[] {
  const heading = (text: string): Html => escapeHtml(shortened(text, HEADING_LENGTH));
  const frame = { notes: [], demo: { example: name } };
  const code = Object.entries(program).flatMap(([file, source]) =>
    codeSlides(source, file).map((items): Slide => ({
      ...frame,
      kind: "code",
      heading: heading(file),
      items,
    })),
  );
  const runs = trace.runs.flatMap((run, index): Slide | [] =>
    run.steps.length === 0
      ? []
      : {
          ...frame,
          kind: "run",
          heading: inspectorText[lang].runName(index + 1),
          notes: [`<p>${escapeHtml(describeRun(run, trace, lang))}</p>`],
          example: name,
          run: index,
          steps: run.steps.map((step) => step.index),
          stepNotes: new Map(),
        },
  );
  return [
    {
      ...frame,
      kind: "title",
      label: workbenchText[lang].playground.title,
      heading: heading(label),
      description: presentText[lang].programDescription,
    },
    ...code,
    ...runs,
    {
      ...frame,
      kind: "output",
      heading: courseText[lang].output,
      items: outputOf(trace, ranIn, lang),
    },
  ];
}
