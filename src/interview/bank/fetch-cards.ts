import { pageUrl } from "../../course/routes.ts";
import type { Language } from "../../i18n/language.ts";
import type { Card, CardFile } from "./card.ts";

/** The whole bank, in the browser. Rejects if it cannot be had. */
export async function fetchCards(lang: Language): Promise<readonly Card[]> {
  const response = await fetch(pageUrl(lang, "interview/cards.json"));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const { format, version, cards } = (await response.json()) as CardFile;
  if (format !== "superstep-cards" || version !== 1) {
    throw new Error(`${response.url} is not version 1 of superstep-cards`);
  }
  return cards;
}
