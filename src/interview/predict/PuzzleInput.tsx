import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import type { Puzzle } from "../bank/card.ts";
import { orderOf, type Reply } from "./reply.ts";
import { StepOrder } from "./StepOrder.tsx";
import { TypedValue } from "./TypedValue.tsx";
import "./PuzzleInput.css";

interface Props {
  puzzle: Puzzle;
  reply: Reply;
  locked: boolean;
  lang: Language;
  onChange: (reply: Reply) => void;
}

function listsSteps(puzzle: Puzzle): boolean {
  if (puzzle.form === "choose") return puzzle.options.some((option) => option.includes(" → "));
  return puzzle.form === "order" && puzzle.steps.some((step) => step.includes(", "));
}

/** Takes an answer in any of the three forms, and shows nothing of the right one. */
export function PuzzleInput({ puzzle, reply, locked, lang, onChange }: Props): JSX.Element {
  const text = interviewText[lang];
  const group = useId();

  return (
    <fieldset class="puzzle" disabled={locked} data-form={puzzle.form}>
      <legend>{text.forms[puzzle.form]}</legend>
      {puzzle.form === "choose" &&
        puzzle.options.map((option, index) => (
          <label class="puzzle-row">
            <input
              type="radio"
              name={group}
              checked={reply[0] === String(index)}
              onChange={() => onChange([String(index)])}
            />
            <code>{option}</code>
          </label>
        ))}
      {puzzle.form === "order" && (
        <StepOrder steps={orderOf(puzzle.steps, reply)} lang={lang} onChange={onChange} />
      )}
      {listsSteps(puzzle) && <p class="puzzle-hint">{text.stepsHint}</p>}
      {puzzle.form === "state" && (
        <>
          {puzzle.keys.map(({ name }, index, keys) => (
            <TypedValue
              name={name}
              typed={reply[index] ?? ""}
              lang={lang}
              onInput={(typed) => onChange(keys.map((_, at) => reply[at] ?? "").with(index, typed))}
            />
          ))}
          <p class="puzzle-hint">{text.stateHint}</p>
        </>
      )}
    </fieldset>
  );
}
