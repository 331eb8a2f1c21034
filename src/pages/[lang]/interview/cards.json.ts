import type { APIContext } from "astro";
import { LANGUAGES, type Language } from "../../../i18n/language.ts";
import type { CardFile } from "../../../interview/bank/card.ts";
import { cardsIn } from "../../../interview/bank/cards.ts";

export function getStaticPaths(): { params: { lang: Language } }[] {
  return LANGUAGES.map((lang) => ({ params: { lang } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const cards = await cardsIn(params.lang as Language);
  return Response.json({ format: "superstep-cards", version: 1, cards } satisfies CardFile);
}
