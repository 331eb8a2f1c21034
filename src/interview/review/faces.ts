/** A card's two sides as HTML, the same in the review, on paper and in Anki. */
import type { Language } from "../../i18n/language.ts";
import { reviewText } from "../../i18n/review.ts";
import type { Card, Html } from "../bank/card.ts";

export function escapeHtml(text: string): Html {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

const code = (text: string): Html => `<code>${escapeHtml(text)}</code>`;
const list = (items: readonly Html[]): Html =>
  `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;

/** What the front holds below the question. */
export function taskOf({ task = "", broken = "", prediction }: Card): Html {
  const options = prediction?.form === "choose" ? list(prediction.options.map(code)) : "";
  return task + broken + (prediction?.highlighted ?? "") + options;
}

export function backOf({ prediction, spoken, points, wrong }: Card, lang: Language): Html {
  const text = reviewText[lang];
  return [
    prediction ? `<p><strong>${code(prediction.answer)}</strong></p>` : "",
    spoken,
    `<h3>${text.points}</h3>${list(points)}`,
    `<h3>${text.wrong}</h3>${wrong}`,
  ].join("");
}
