/** Anki's text format: https://docs.ankiweb.net/importing/text-files.html */
import { typescriptOnly } from "../../course/twins/markup.ts";
import type { Language } from "../../i18n/language.ts";
import { reviewText } from "../../i18n/review.ts";
import type { Card, Html } from "../bank/card.ts";
import { withoutLinks } from "../bank/without-links.ts";
import { backOf, taskOf } from "./faces.ts";

const HEADERS = [
  "#separator:Tab",
  "#html:true",
  "#notetype:Basic",
  // Anki matches notes by their GUID, so a reworded question updates its card.
  "#guid column:1",
  "#deck column:2",
  "#tags column:5",
  "# superstep-anki, version 1",
];

export function ankiFile(cards: readonly Card[], lang: Language): string {
  const rows = cards.map((card) =>
    [
      `superstep-${lang}-${card.id}`,
      `Superstep::${reviewText[lang].cards.deck}`,
      field(`<p><strong>${card.question}</strong></p>${taskOf(card)}`),
      field(backOf(card, lang)),
      `superstep::${card.topic} superstep::level-${card.level}`,
    ].join("\t"),
  );
  return [...HEADERS, ...rows, ""].join("\n");
}

/**
 * The opening tag keeps a spreadsheet from reading "=" as a formula. Entities keep a note on one
 * line, and keep Anki from reading "[sound:…]" or "[latex]" as its own markup.
 */
function field(html: Html): string {
  const text = withoutLinks(typescriptOnly(html)).replace(
    /[\t\r\n[]/g,
    (letter) => `&#${letter.charCodeAt(0)};`,
  );
  return `"${`<div style="text-align:left">${text}</div>`.replaceAll('"', '""')}"`;
}
