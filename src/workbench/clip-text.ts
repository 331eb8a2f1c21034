import type { Language } from "../i18n/language.ts";
import { workbenchText } from "../i18n/workbench.ts";

/** Laying out megabytes of text as one paragraph would freeze the page. */
const MOST_CHARACTERS = 50_000;

export function clipText(text: string, lang: Language): string {
  const excess = text.length - MOST_CHARACTERS;
  return excess > 0 ? text.slice(0, MOST_CHARACTERS) + workbenchText[lang].clipped(excess) : text;
}
