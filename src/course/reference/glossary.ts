import { GLOSSARY } from "../../../content/reference/glossary.ts";
import type { Language } from "../../i18n/language.ts";
import { unknown } from "../content-error.ts";
import { pageUrl } from "../routes.ts";

/** One term in one language. */
export interface Term {
  readonly id: string;
  readonly name: string;
  readonly definition: string;
  readonly lesson: string;
  readonly url: string;
}

/** Every term, in the order in which the course meets them. */
export function termsIn(lang: Language): Term[] {
  return Object.entries(GLOSSARY).map(([id, entry]) => {
    const [name, definition] = entry[lang];
    const url = pageUrl(lang, `reference/glossary/#${id}`);
    return { id, name, definition, lesson: entry.lesson, url };
  });
}

export function termOf(id: string, lang: Language): Term {
  const term = termsIn(lang).find((each) => each.id === id);
  if (!term) throw new Error(unknown("term", id, Object.keys(GLOSSARY)));
  return term;
}
