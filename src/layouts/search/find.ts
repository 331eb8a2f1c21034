import { ROOT } from "../../course/routes.ts";

export interface Hit {
  readonly url: string;
  readonly title: string;
  readonly section?: string;
  /** Pagefind's HTML: escaped text, with the matches in `<mark>`. */
  readonly excerpt: string;
}

interface Section {
  url: string;
  title: string;
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  search(query: string): Promise<{
    results: { data(): Promise<Section & { meta: { title: string }; sub_results: Section[] }> }[];
  }>;
}

const MOST_HITS = 12;

/** The best pages in the document's language, each at the section that matches most. */
export async function find(query: string): Promise<Hit[]> {
  // The build writes this script beside the index.
  const pagefind = (await import(/* @vite-ignore */ `${ROOT}pagefind/pagefind.js`)) as Pagefind;
  // A Chinese input method may give full-width letters.
  const { results } = await pagefind.search(query.normalize("NFKC"));
  const pages = await Promise.all(results.slice(0, MOST_HITS).map((result) => result.data()));
  return pages.map((page) => {
    const [best = page] = page.sub_results.toSorted(
      (a, b) => b.locations.length - a.locations.length,
    );
    const { title } = page.meta;
    return {
      url: best.url,
      title,
      section: best.title === title ? undefined : best.title,
      excerpt: best.excerpt,
    };
  });
}
