import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "../../learner/code-language.ts";
import type { Shelf } from "./shelf.ts";
import "../runtime/RuntimeSelect.css";

export function CodeLanguageSelect({ shelf, lang }: { shelf: Shelf; lang: Language }): JSX.Element {
  const text = pythonText[lang];
  const select = useRef<HTMLSelectElement>(null);
  const chosen = shelf.current.value.desk.language;
  const choose = (): void => shelf.chooseLanguage(select.current?.value as CodeLanguage);

  // The select can be used before the page has hydrated.
  useLayoutEffect(() => {
    if (select.current?.value !== chosen) choose();
  }, []);

  return (
    <span class="runtime-select">
      <select
        ref={select}
        aria-label={text.codeLanguage}
        title={text.codeLanguage}
        autocomplete="off"
        value={chosen}
        onChange={choose}
      >
        {CODE_LANGUAGES.map((language) => (
          <option value={language}>{text.names[language]}</option>
        ))}
      </select>
    </span>
  );
}
