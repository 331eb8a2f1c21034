import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drillText } from "../../i18n/drills.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import { Sentence } from "../../workbench/controls/Sentence.tsx";
import type { Path, Questions, Result } from "./questions.ts";
import "./Quiz.css";

const ASKS = ["path", "result"] as const;

interface Props {
  lang: Language;
  questions: Questions;
  onAnswer(allRight: boolean): void;
}

export function Quiz({ lang, questions, onAnswer }: Props): JSX.Element {
  const text = drillText[lang];
  const [chosen, setChosen] = useState<Partial<Record<keyof Questions, number>>>({});
  const [answered, setAnswered] = useState(false);
  const isWrong = (ask: keyof Questions): boolean =>
    Boolean(questions[ask][chosen[ask] ?? 0]?.mistake);

  function onSubmit(event: Event): void {
    event.preventDefault();
    setAnswered(true);
    onAnswer(!ASKS.some(isWrong));
  }

  return (
    <form class="quiz" onSubmit={onSubmit}>
      {ASKS.map((ask) => (
        <fieldset key={ask} disabled={answered}>
          <legend>{text.asks[ask]}</legend>
          {ask === "path" && <p class="quiz-hint">{text.together}</p>}
          {questions[ask].map(({ answer, mistake }, index) => {
            const isChosen = chosen[ask] === index;
            const mark = answered && (mistake ? isChosen && "wrong" : "right");
            return (
              <label key={index} data-mark={mark || undefined}>
                <input
                  type="radio"
                  name={ask}
                  required
                  checked={isChosen}
                  onChange={() => setChosen((others) => ({ ...others, [ask]: index }))}
                />
                <AnswerView lang={lang} answer={answer} />
                {mark && (
                  <span class="quiz-mark">
                    <Icon name={mistake ? "close" : "check"} />
                    <span>
                      <Sentence text={mistake ? text.mistakes[mistake] : text.rightOption} />
                    </span>
                  </span>
                )}
              </label>
            );
          })}
        </fieldset>
      ))}
      {!answered && <button class="button primary">{text.submit}</button>}
    </form>
  );
}

function AnswerView({ lang, answer }: { lang: Language; answer: Path | Result }): JSX.Element {
  const text = drillText[lang];
  if ("printed" in answer) return <code>{answer.printed}</code>;
  if ("thrown" in answer) {
    return (
      <span>
        <Sentence text={text.thrown(answer.thrown)} />
      </span>
    );
  }
  return (
    <span class="quiz-path">
      {answer.map((nodes, index) => (
        <span key={index}>
          {index > 0 && <Icon name="next" />}
          {index > 0 && <span class="visually-hidden"> {text.then} </span>}
          <code>{nodes.join(", ")}</code>
        </span>
      ))}
    </span>
  );
}
