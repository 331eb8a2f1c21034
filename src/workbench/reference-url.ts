import type { Language } from "../i18n/language.ts";

const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

export type MistakeKind = "errors" | "findings";

/** The page that explains an engine error or a finding. */
export function mistakeUrl(lang: Language, kind: MistakeKind, id: string): string {
  return `${ROOT}${lang}/reference/${kind}/${id}/`;
}
