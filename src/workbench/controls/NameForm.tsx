import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import { IconButton } from "./IconButton.tsx";
import "./NameForm.css";

interface Props {
  label: string;
  initial: string;
  placeholder?: string;
  lang: Language;
  /** Returns what is wrong with the name, or takes it. */
  onSubmit: (name: string) => string | undefined;
  onDone: () => void;
}

/** Asks for a name in place. Enter takes it and Esc gives up. */
export function NameForm({
  label,
  initial,
  placeholder,
  lang,
  onSubmit,
  onDone,
}: Props): JSX.Element {
  const text = programsText[lang];
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const found = onSubmit(input.current?.value ?? "");
    if (found) setProblem(found);
    else onDone();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // While composing, Esc belongs to the input method.
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    onDone();
  };

  return (
    <form class="name-form" onSubmit={submit} onKeyDown={onKeyDown}>
      <input
        ref={input}
        defaultValue={initial}
        placeholder={placeholder ?? label}
        aria-label={label}
        aria-invalid={Boolean(problem)}
        aria-describedby={id}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={() => setProblem(undefined)}
      />
      <button class="button primary">{text.save}</button>
      <IconButton icon="close" label={text.cancel} onClick={onDone} />
      <p id={id} aria-live="polite">
        {problem}
      </p>
    </form>
  );
}
