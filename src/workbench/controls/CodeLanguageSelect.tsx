import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "../../learner/code-language.ts";
import "../runtime/RuntimeSelect.css";

interface Props {
  chosen: CodeLanguage;
  lang: Language;
  onChoose?: (language: CodeLanguage) => void;
}

export function CodeLanguageSelect({ chosen, lang, onChoose }: Props): JSX.Element {
  const text = pythonText[lang];
  return (
    <span class="code-language">
      <select
        aria-label={text.codeLanguage}
        title={text.codeLanguage}
        autocomplete="off"
        value={chosen}
        onChange={({ currentTarget }) => onChoose?.(currentTarget.value as CodeLanguage)}
      >
        {CODE_LANGUAGES.map((language) => (
          <option value={language}>{text.names[language]}</option>
        ))}
      </select>
    </span>
  );
}
