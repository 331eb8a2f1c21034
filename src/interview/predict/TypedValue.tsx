import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { explainTyping } from "../../workbench/actions/TextBox.tsx";
import { TypingError } from "../../workbench/actions/typed-json.ts";
import { readTyped } from "./reply.ts";

interface Props {
  name: string;
  typed: string;
  lang: Language;
  onInput: (typed: string) => void;
}

/** One key's value. What cannot be read is pointed out only once the learner has stopped typing. */
export function TypedValue({ name, typed, lang, onInput }: Props): JSX.Element {
  const id = useId();
  const [settled, setSettled] = useState(true);
  const read = settled && typed ? readTyped(typed) : undefined;
  const problem = read instanceof TypingError ? explainTyping(read, lang) : undefined;

  return (
    <div>
      <label class="puzzle-key">
        <code>{name}</code>
        <input
          value={typed}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby={problem && id}
          onChange={() => setSettled(true)}
          onBlur={() => setSettled(true)}
          onInput={({ currentTarget }) => {
            setSettled(false);
            onInput(currentTarget.value);
          }}
        />
      </label>
      {problem && (
        <p id={id} class="puzzle-problem">
          {problem}
        </p>
      )}
    </div>
  );
}
