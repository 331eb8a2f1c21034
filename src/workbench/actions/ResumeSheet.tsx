import type { JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { actionText } from "../../i18n/actions.ts";
import { formTextByCode } from "../../i18n/by-code/forms.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import { questionsOf } from "../../trace/questions.ts";
import type { Value } from "../../trace/value.ts";
import { Sentence } from "../controls/Sentence.tsx";
import { ShownNotation } from "../values/notation.ts";
import { ValueView } from "../values/ValueView.tsx";
import { Segmented } from "./Segmented.tsx";
import type { SheetProps } from "./sheet-props.ts";
import { SheetFrame } from "./SheetFrame.tsx";
import { readForm } from "./state-form.ts";
import { explainTyping, TextBox } from "./TextBox.tsx";
import "./ResumeSheet.css";

interface Answer {
  readonly mode: "text" | "json" | "choice";
  readonly typed: string;
  readonly choice?: "yes" | "no";
}

const UNANSWERED: Answer = { mode: "text", typed: "" };

function read(
  { mode, typed, choice }: Answer,
  lang: Language,
  notation: Notation,
): { value?: Value; problem?: string } {
  if (mode === "text") return { value: typed };
  if (mode === "choice")
    return choice
      ? { value: choice === "yes" }
      : { problem: formTextByCode[notation][lang].resume.undecided };
  const reading = readForm({ mode: "json", text: typed, original: null, notation });
  return "value" in reading ? reading : { problem: explainTyping(reading.error, lang) };
}

/** Takes an answer for each interrupt of a paused run. A breakpoint asks nothing, and goes on at once. */
export function ResumeSheet(props: SheetProps): JSX.Element | null {
  const { sheet, desk, lang, act } = props;
  const notation = useContext(ShownNotation);
  const text = formTextByCode[notation][lang].resume;
  const { run } = sheet;
  const questions = run ? questionsOf(run) : [];
  const [answers, setAnswers] = useState(() => questions.map(() => UNANSWERED));
  const [tried, setTried] = useState(false);
  const readings = answers.map((answer) => read(answer, lang, notation));
  const perform = (): void => {
    setTried(true);
    if (!run || readings.some(({ problem }) => problem)) return;
    act({ kind: "resume", run, answers: readings.map(({ value = null }) => value) });
  };
  const open = desk.sheets.open.value === sheet;
  useLayoutEffect(() => {
    if (open && questions.length === 0) perform();
  }, [open]);
  if (questions.length === 0) return null;

  return (
    <SheetFrame {...props} title={text.title} submit={{ label: text.submit, perform }}>
      <p class="sheet-hint">
        <Sentence text={text.intro} />
      </p>
      {questions.map(({ id, path, value }, i) => {
        const [answer, reading] = [answers[i] ?? UNANSWERED, readings[i] ?? {}];
        const change = (part: Partial<Answer>): void =>
          setAnswers(answers.with(i, { ...answer, ...part }));
        const problem = tried ? reading.problem : undefined;
        return (
          <div
            key={id}
            class="sheet-group"
            role="group"
            aria-label={path.join(" › ")}
            data-interrupt
          >
            <div class="interrupt-card">
              <p class="sheet-hint">
                <code>{path.join(" › ")}</code> {actionText[lang].asks}
              </p>
              {typeof value === "string" ? (
                <p class="interrupt-card-text">{value}</p>
              ) : (
                <ValueView value={value} lang={lang} />
              )}
            </div>
            <div class="sheet-row">
              <span class="sheet-label">{text.answer}</span>
              <Segmented
                label={text.answerAs}
                options={text.modes}
                value={answer.mode}
                onChange={(mode) => change({ mode })}
              />
            </div>
            {answer.mode === "choice" ? (
              <>
                <Segmented
                  label={text.answer}
                  options={{ yes: text.yes, no: text.no }}
                  value={answer.choice}
                  onChange={(choice) => change({ choice })}
                />
                {problem && <p class="sheet-problem">{problem}</p>}
              </>
            ) : (
              <TextBox
                label={text.answer}
                text={answer.typed}
                problem={problem}
                onInput={(typed) => change({ typed })}
              />
            )}
            {reading.value !== undefined && (
              <p class="sheet-hint">
                <Sentence text={text.sends} />{" "}
                <code>{formatValue(reading.value, 80, notation)}</code>
              </p>
            )}
          </div>
        );
      })}
    </SheetFrame>
  );
}
