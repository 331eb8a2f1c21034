import type { Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import type { Entry } from "./shelf.ts";

export function entryName({ store }: Entry, lang: Language): string {
  const text = programsText[lang];
  return store ? store.saved.value.name || text.unnamed : text.scratch;
}
