import { LANGUAGE_TAGS, LANGUAGES, type Language } from "../../i18n/language.ts";

export function pageLanguage(): Language {
  return LANGUAGES.find((lang) => LANGUAGE_TAGS[lang] === document.documentElement.lang) ?? "en";
}
