import { LANGUAGE_TAGS, LANGUAGES } from "../../i18n/language.ts";

/** `pages` are the routes below a language, such as "learn/send/"; `root` is the site's address. */
export function sitemap(root: URL, pages: readonly string[]): string {
  const address = (lang: string, page: string): string =>
    new URL(`${lang}/${page}`, root).href.replaceAll("&", "&amp;");
  const entries = pages.flatMap((page) => {
    const alternates = LANGUAGES.map(
      (lang) =>
        `<xhtml:link rel="alternate" hreflang="${LANGUAGE_TAGS[lang]}" href="${address(lang, page)}"/>`,
    );
    return LANGUAGES.map(
      (lang) => `<url><loc>${address(lang, page)}</loc>${alternates.join("")}</url>`,
    );
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    "</urlset>\n",
  ].join("\n");
}
