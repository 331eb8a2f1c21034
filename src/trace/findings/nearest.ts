import { closest, distance } from "fastest-levenshtein";

const LONGEST_NAME = 100;

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The name that was probably meant, if one is close enough to be worth suggesting. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = plain(name);
  if (known.length === 0 || name.length > LONGEST_NAME) return undefined;
  const candidates = known.map(plain);
  const best = closest(typed, candidates);
  const shorter = Math.min(typed.length, best.length);
  if (distance(typed, best) <= shorter / 2) return known[candidates.indexOf(best)];
  return known.find((_, i) => {
    const [short = "", long = ""] = [typed, candidates[i] ?? ""].sort(
      (a, b) => a.length - b.length,
    );
    return short.length > 2 && long.includes(short);
  });
}
