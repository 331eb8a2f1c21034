import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import type { Language } from "../../i18n/language.ts";
import { startOf } from "../../trace/format-value.ts";
import type { TypingError } from "./typed-json.ts";

const PLACED = ["unfinished", "word", "character", "lineBreak"];
const MOST_ROWS = 12;

export function explainTyping(
  { reason, found, line, column }: TypingError,
  lang: Language,
): string {
  const { place, typing } = formText[lang];
  return (PLACED.includes(reason) ? place(line, column) : "") + typing[reason](startOf(found, 40));
}

interface Props {
  label: string;
  text: string;
  placeholder?: string;
  problem?: string;
  onInput(text: string): void;
}

/** A field that grows with its text, and what is wrong with that text. */
export function TextBox({ label, text, placeholder, problem, onInput }: Props): JSX.Element {
  const id = useId();
  return (
    <>
      <textarea
        class="sheet-control"
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && id}
        rows={text.split("\n", MOST_ROWS).length}
        spellcheck={false}
        autocapitalize="off"
        placeholder={placeholder}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && (
        <p id={id} class="sheet-problem">
          {problem}
        </p>
      )}
    </>
  );
}
