import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import type { RuntimeId } from "../../runtime/runtime.ts";
import type { Bench } from "../stores/bench.ts";
import { RUNTIME_IDS } from "../stores/runtime-choice.ts";
import "./RuntimeSelect.css";

export function RuntimeSelect({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = runtimeText[lang];
  const select = useRef<HTMLSelectElement>(null);
  const chosen = bench.runtimes.choice.chosen.value;
  const choose = (): void => bench.chooseRuntime(select.current?.value as RuntimeId);

  // The select can be used before the page has hydrated.
  useLayoutEffect(() => {
    if (select.current?.value !== chosen) choose();
  }, []);

  return (
    <span class="runtime-select" data-unused={bench.desk.value.language === "python" || undefined}>
      <span aria-hidden="true">{text.runtime}</span>
      <select
        ref={select}
        aria-label={text.runtime}
        autocomplete="off"
        value={chosen}
        onChange={choose}
      >
        {RUNTIME_IDS.map((id) => (
          <option value={id}>{text.names[id]}</option>
        ))}
      </select>
    </span>
  );
}
