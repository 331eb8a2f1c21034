import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import type { Reply } from "./reply.ts";

interface Props {
  steps: Reply;
  lang: Language;
  onChange: (steps: Reply) => void;
}

/** Steps that move by their buttons. The focus goes with a step, so one key can be pressed again. */
export function StepOrder({ steps, lang, onChange }: Props): JSX.Element {
  const text = interviewText[lang];
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const [news, setNews] = useState("");

  function move(from: number, by: number): void {
    const [step, other] = [steps[from], steps[from + by]];
    if (step === undefined || other === undefined) return;
    onChange(steps.with(from, other).with(from + by, step));
    setNews(text.moved(step, from + by + 1));
    list.current?.children[from + by]?.querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
  }

  return (
    <>
      <ol ref={list}>
        {steps.map((step, index) => (
          <li class="puzzle-row">
            <span class="puzzle-place">{index + 1}</span>
            <code id={`${id}-${index}`}>{step}</code>
            {[-1, 1].map((by) => (
              <button
                type="button"
                class="button quiet"
                data-by={by}
                aria-label={by < 0 ? text.moveUp : text.moveDown}
                aria-describedby={`${id}-${index}`}
                aria-disabled={steps[index + by] === undefined}
                onClick={() => move(index, by)}
              >
                <Icon name="arrow" />
              </button>
            ))}
          </li>
        ))}
      </ol>
      <span class="visually-hidden" aria-live="polite">
        {news}
      </span>
    </>
  );
}
