import { GLOSSARY } from "../../../content/reference/glossary.ts";
import type { Language } from "../../i18n/language.ts";
import { unknown } from "../content-error.ts";
import { pageUrl } from "../routes.ts";

/** One term in one language. */
export interface Term {
  readonly id: string;
  readonly name: string;
  /** Backticks mark code, which may be twinned. */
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

/** A definition for an attribute, which cannot follow the code language and so gives both. */
export function spokenDefinition({ definition }: Term): string {
  return definition.replace(/ ~~ ([^`]+)/g, " (Python: $1)").replaceAll("`", "");
}

export function termOf(id: string, lang: Language): Term {
  const term = termsIn(lang).find((each) => each.id === id);
  if (!term) throw new Error(unknown("term", id, Object.keys(GLOSSARY)));
  return term;
}
