import type { Language } from "../../i18n/language.ts";

const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** On this site as the visitor reached it, so that it also works on a classroom network. */
export function addressOf(page: "playground" | "embed", lang: Language, rest: string): string {
  return `${location.origin}${ROOT}${lang}/${page}/${rest}`;
}

export function exampleDataUrl(lesson: string, example: string): string {
  return `${ROOT}examples/${lesson}/${example}.json`;
}

export function embedSnippet(address: string, title: string): string {
  const quoted = (text: string): string =>
    `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
  const style = "width:100%;height:640px;border:1px solid #8884;border-radius:8px";
  return `<iframe src=${quoted(address)} title=${quoted(title)} loading="lazy" style="${style}"></iframe>`;
}
