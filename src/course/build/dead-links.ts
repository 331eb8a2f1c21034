/** A built page: its HTML by its address, such as "/en/learn/send/". */
export type Pages = ReadonlyMap<string, string>;

export interface DeadLink {
  readonly page: string;
  readonly href: string;
}

const ORIGIN = "https://site.invalid";

/** The links that lead to no page, file or anchor of the site. Other sites are not asked. */
export function deadLinks(pages: Pages, hasFile: (path: string) => boolean): DeadLink[] {
  const leadsSomewhere = (href: string, from: string): boolean => {
    const url = URL.parse(href, ORIGIN + from);
    if (url?.origin !== ORIGIN) return url !== null;
    const [path, anchor] = [decodeURI(url.pathname), decodeURIComponent(url.hash.slice(1))];
    const html = pages.get(path);
    if (html === undefined) return hasFile(path);
    return anchor === "" || html.includes(` id="${anchor}"`);
  };
  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<(?:a\s(?:[^>]*?\s)?href|img\s(?:[^>]*?\s)?src)="([^"]*)"/g)]
      .map(([, href = ""]) => ({ page, href }))
      .filter(({ href }) => !leadsSomewhere(href, page)),
  );
}
