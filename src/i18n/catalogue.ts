import type { Language } from "./language.ts";

/** One area's interface text. The English sets the keys and parameters that the Chinese must have. */
export function catalogue<Messages>(
  en: Messages,
  zh: NoInfer<Messages>,
): Record<Language, Messages> {
  return { en, zh };
}
