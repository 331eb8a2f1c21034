import type { Language } from "../../i18n/language.ts";
import { whyText } from "../../i18n/why.ts";
import { startOf } from "../../trace/format-value.ts";
import { displayName, END } from "../../trace/names.ts";
import { countedNodes } from "../step-label.ts";

const MOST_NAMES = 5;
const MOST_CHARACTERS = 80;

/** Marks a program's text as code in a sentence. A backtick of its own would end the mark. */
export function asCode(text: string): string {
  const start = startOf(text, MOST_CHARACTERS);
  return `\`${start.replaceAll("`", "ˋ")}${start === text ? "" : "…"}\``;
}

export function listOf(items: readonly string[], lang: Language): string {
  return whyText[lang].list(items.slice(0, MOST_NAMES), Math.max(0, items.length - MOST_NAMES));
}

export function nodeList(nodes: readonly string[], lang: Language): string {
  return listOf(countedNodes(nodes).map(asCode), lang);
}

/** The trace keeps every label as text, so those that a router rarely means as text go unquoted. */
export function labelCode(label: string): string {
  if (label === END) return asCode("END");
  return asCode(
    /^(undefined|null|true|false|None|True|False|\{.*\})$/.test(label)
      ? label
      : JSON.stringify(label),
  );
}

export function routerPhrase(router: string | undefined, from: string, lang: Language): string {
  return whyText[lang].router(router && asCode(router), asCode(displayName(from)));
}
