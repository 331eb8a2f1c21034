import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { helpOpen } from "../obey.ts";
import "./KeyList.css";

const KEYS: Record<keyof (typeof presentText)["en"]["keys"], readonly string[]> = {
  next: ["→", "↓", "Space", "Page Down"],
  previous: ["←", "↑", "Page Up"],
  skip: ["Shift →", "Shift ←"],
  ends: ["Home", "End"],
  demo: ["D"],
  run: ["Ctrl Enter"],
  putBack: ["F2"],
  close: ["Esc"],
  notes: ["N"],
  fullScreen: ["F"],
  blank: ["B", "."],
  help: ["?"],
};

export function KeyList({ lang }: { lang: Language }): JSX.Element {
  const text = presentText[lang];
  const dialog = useRef<HTMLDialogElement>(null);
  const open = helpOpen.value;
  useLayoutEffect(() => (open ? dialog.current?.showModal() : undefined), [open]);

  return (
    <dialog
      ref={dialog}
      class="key-list"
      aria-label={text.buttons.help}
      onClose={() => (helpOpen.value = false)}
    >
      <form method="dialog">
        <h2>{text.buttons.help}</h2>
        <button class="button">{formText[lang].close}</button>
      </form>
      <dl>
        {Object.entries(text.keys).map(([name, meaning]) => (
          <div>
            <dt>
              {KEYS[name as keyof typeof KEYS].map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
