import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../i18n/language.ts";
import { workbenchText } from "../i18n/workbench.ts";
import { Icon } from "./controls/Icon.tsx";
import type { Bench } from "./stores/bench.ts";

/** Runs as the page is parsed, to count the presses that come before any module has loaded. */
const COUNT_EARLY_PRESSES = `document.currentScript.previousElementSibling.onclick = function () {
  this.dataset.presses = Number(this.dataset.presses ?? 0) + 1;
};`;

export function RunButton({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const button = useRef<HTMLButtonElement>(null);

  // Hydration attaches the listener in the same task, so each press is counted by one or the other.
  useLayoutEffect(() => {
    if (button.current) button.current.onclick = null;
  }, []);

  useEffect(() => {
    const presses = Number(button.current?.dataset.presses ?? 0);
    delete button.current?.dataset.presses;
    for (let press = 0; press < presses; press++) bench.run();

    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      // On a link these keys open a new tab.
      if (event.target instanceof HTMLAnchorElement) return;
      // In a dialog they submit its form.
      if (event.target instanceof Element && event.target.closest("dialog")) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) bench.run();
    };
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, [bench]);

  return (
    <>
      <button
        ref={button}
        type="button"
        class="button primary"
        title={text.runHint}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={() => bench.run()}
      >
        <Icon name="play" />
        {text.run}
      </button>
      <script dangerouslySetInnerHTML={{ __html: COUNT_EARLY_PRESSES }} />
    </>
  );
}
