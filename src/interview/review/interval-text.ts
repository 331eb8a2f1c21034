import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { DAY } from "../../learner/review/days.ts";

/** The scheduler gives either minutes or whole days. */
export function intervalText(interval: number, lang: Language): string {
  const [unit, length] = interval < DAY ? ["minute", 60_000] : ["day", DAY];
  const format = new Intl.NumberFormat(LANGUAGE_TAGS[lang], { style: "unit", unit });
  return format.format(Math.round(interval / length)).replace(/(\d)(?=\p{sc=Han})/u, "$1 ");
}
