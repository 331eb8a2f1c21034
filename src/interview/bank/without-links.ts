import type { Html } from "./card.ts";

/** The same words, leading nowhere. */
export function withoutLinks(html: Html): Html {
  return html.replace(/<\/?a\b[^>]*>/g, "");
}
