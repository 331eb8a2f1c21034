import type { JSX } from "preact";
import { courseText } from "../../i18n/course.ts";
import type { Language } from "../../i18n/language.ts";
import type { QuestionBody } from "../slide.ts";
import { Fitted } from "./Fitted.tsx";
import { Markup } from "./Markup.tsx";
import "./QuestionView.css";

interface Props {
  body: QuestionBody;
  revealed: boolean;
  lang: Language;
}

/** The answer's room is kept while it is hidden, so that revealing it moves nothing. */
export function QuestionView({
  body: { question, options, answer },
  revealed,
  lang,
}: Props): JSX.Element {
  return (
    <Fitted largest={32} floor={22}>
      <div class="slide-quiz" data-revealed={revealed || undefined}>
        <Markup as="p" class="slide-question" html={question} />
        {options.length > 0 && (
          <ul class="slide-options">
            {options.map(({ html, right }, index) => (
              <li data-right={(revealed && right) || undefined}>
                <b>{String.fromCharCode(65 + index)}</b>
                <Markup as="span" html={html} />
                <svg viewBox="0 0 24 24" role="img" aria-label={courseText[lang].rightOption}>
                  <path d="m5 12.5 4.5 4.5L19 7.5" />
                </svg>
              </li>
            ))}
          </ul>
        )}
        <Markup as="p" class="slide-answer" html={answer} />
      </div>
    </Fitted>
  );
}
