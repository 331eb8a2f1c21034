import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { Icon } from "../controls/Icon.tsx";

interface Props {
  label: string;
  text: string;
  hint: string;
  /** Copies as soon as it is shown. */
  atOnce?: boolean;
  lang: Language;
}

/** Leaves the text selected, so that the keyboard can copy it if the browser will not. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length, "backward");
  field.scrollLeft = 0;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

export function CopyField({ label, text, hint, atOnce, lang }: Props): JSX.Element {
  const words = shareText[lang];
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "byHand">();
  const copy = async (): Promise<void> => {
    if (field.current) setOutcome((await copyFrom(field.current)) ? "copied" : "byHand");
  };
  // A dialog opens in its own effect, which comes after this one.
  useLayoutEffect(() => void (atOnce && queueMicrotask(() => void copy())), []);

  return (
    <div class="sheet-group copy-field">
      <div class="sheet-row">
        <label class="sheet-label" for={id}>
          {label}
        </label>
        <span class="copy-field-outcome" aria-live="polite" data-outcome={outcome}>
          {outcome === "copied" && <Icon name="check" />}
          {outcome && words[outcome]}
        </span>
      </div>
      <div class="copy-field-line">
        <input
          ref={field}
          id={id}
          class="sheet-control"
          readOnly
          value={text}
          onClick={(event) => event.currentTarget.select()}
          onBlur={() => setOutcome(undefined)}
        />
        <button type="button" class="button" aria-label={words.copyOf(label)} onClick={copy}>
          <Icon name="copy" />
          {words.copy}
        </button>
      </div>
      <p class="sheet-hint">{hint}</p>
    </div>
  );
}
