import type { APIContext } from "astro";
import { LANGUAGES, type Language } from "../../../i18n/language.ts";
import { cardsIn } from "../../../interview/bank/cards.ts";
import { ankiFile } from "../../../interview/review/anki.ts";

export function getStaticPaths(): { params: { lang: Language } }[] {
  return LANGUAGES.map((lang) => ({ params: { lang } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const lang = params.lang as Language;
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  return new Response(ankiFile(await cardsIn(lang), lang), { headers });
}
