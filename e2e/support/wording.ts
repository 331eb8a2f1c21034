import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Language } from "../../src/i18n/language.ts";

const chinese = new Map<string, string[]>();

function pair(en: unknown, zh: unknown): void {
  if (typeof en === "string") chinese.set(en, [...(chinese.get(en) ?? []), zh as string]);
  else if (en && typeof en === "object") {
    for (const [key, text] of Object.entries(en)) pair(text, Reflect.get(zh as object, key));
  }
}

for (const file of globSync("src/i18n/*.ts").filter((file) => !file.endsWith(".test.ts"))) {
  const exported: { en?: unknown; zh?: unknown }[] = await import(pathToFileURL(file).href);
  for (const { en, zh } of Object.values(exported)) pair(en, zh);
}

/** Matches a control's English name as that language words it, so one journey serves both. */
export function wording(lang: Language, english: string): RegExp {
  const names = lang === "en" ? [english] : chinese.get(english);
  if (!names) throw new Error(`No catalogue in src/i18n has the text "${english}".`);
  const escaped = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^(${escaped.join("|")})$`);
}
