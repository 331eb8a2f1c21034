import type { Language } from "../i18n/language.ts";

/** The site's root, with its closing slash, wherever the site is hosted. */
export const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** `page` is the part of a route below the language, such as "playground/". */
export function pageUrl(lang: Language, page = ""): string {
  return `${ROOT}${lang}/${page}`;
}

export function lessonUrl(lang: Language, slug: string): string {
  return pageUrl(lang, `learn/${slug}/`);
}

/** The part of `pathname` below its language; undefined for a page that serves every language. */
export function pageOf(pathname: string, lang: Language): string | undefined {
  const home = pageUrl(lang);
  return pathname.startsWith(home) ? pathname.slice(home.length) : undefined;
}

/** With the site's origin in front, when the build knows it. */
export function absoluteUrl(path: string): string {
  return import.meta.env.SITE ? new URL(path, import.meta.env.SITE).href : path;
}
