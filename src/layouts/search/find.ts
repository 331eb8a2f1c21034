import { ROOT } from "../../course/routes.ts";
import { pastedError } from "./pasted-error.ts";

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

interface Result {
  id: string;
  data(): Promise<Section & { meta: { title: string }; sub_results: Section[] }>;
}

interface Pagefind {
  options(options: { noWorker: boolean }): Promise<void>;
  search(query: string | null, options?: { filters: object }): Promise<{ results: Result[] }>;
}

const MOST_HITS = 12;

/** How many letters of a section's heading are words of the query. Short English words do not count. */
function naming({ title }: Section, query: string): number {
  const words = title.toLowerCase().match(/\p{Script=Han}+|\w{4,}/gu) ?? [];
  return words.filter((word) => query.toLowerCase().includes(word)).join("").length;
}

/** A pasted error holds names that no page has, so its page is asked for by id and put first. */
async function resultsFor(query: string, pagefind: Pagefind): Promise<Result[]> {
  const error = pastedError(query);
  const { results } = await pagefind.search(query);
  if (!error) return results;
  const named = (await pagefind.search(null, { filters: { error } })).results;
  return [...named, ...results.filter(({ id }) => id !== named[0]?.id)];
}

let loaded: Pagefind | undefined;

async function loadPagefind(): Promise<Pagefind> {
  // The build writes this script beside the index.
  const pagefind = (await import(/* @vite-ignore */ `${ROOT}pagefind/pagefind.js`)) as Pagefind;
  // The page itself must ask for the index, to get its own release's and to see when that is gone.
  await pagefind.options({ noWorker: true });
  return pagefind;
}

/** The best pages in the document's language, each at the section that matches most. */
export async function find(query: string): Promise<Hit[]> {
  const pagefind = (loaded ??= await loadPagefind());
  // A Chinese input method may give full-width letters.
  const words = query.normalize("NFKC");
  const results = await resultsFor(words, pagefind);
  const pages = await Promise.all(results.slice(0, MOST_HITS).map((result) => result.data()));
  return pages.map((page) => {
    const [best = page] = page.sub_results.toSorted(
      (a, b) => naming(b, words) - naming(a, words) || b.locations.length - a.locations.length,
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
