import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Language } from "../i18n/language.ts";
import { workbenchText } from "../i18n/workbench.ts";
import { Icon } from "./controls/Icon.tsx";
import type { Bench } from "./stores/bench.ts";

export function RunButton({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = workbenchText[lang];

  useEffect(() => {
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
    <button
      type="button"
      class="button primary"
      title={text.runHint}
      aria-keyshortcuts="Control+Enter Meta+Enter"
      data-run-button
      onClick={() => bench.run()}
    >
      <Icon name="play" />
      {text.run}
    </button>
  );
}
