/** A drill's link is `?v=1&level=2&seed=4711`. */

/** Raise it with any change to what a seed draws, and keep the old generator for its links. */
export const GENERATOR_VERSION = 1;
export const LEVELS = [1, 2, 3] as const;
export const LARGEST_SEED = 999_999_999;

export type Level = (typeof LEVELS)[number];

export interface Address {
  readonly level: Level;
  readonly seed: number;
}

export interface AddressFault {
  readonly part: "v" | "level" | "seed";
  readonly given: string;
}

const LONGEST_QUOTE = 30;

export function queryOf({ level, seed }: Address): string {
  return `?v=${GENERATOR_VERSION}&level=${level}&seed=${seed}`;
}

export function anySeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** A part that is left out takes its default. One that is wrong is never guessed at. */
export function readAddress(query: string, defaultSeed: number): Address | AddressFault {
  const parameters = new URLSearchParams(query);
  const numberIn = (part: AddressFault["part"], absent: number): number => {
    // A Chinese keyboard types full-width digits.
    const text = parameters.get(part)?.normalize("NFKC").trim() ?? String(absent);
    return /^\d+$/.test(text) ? Number(text) : NaN;
  };
  const fault = (part: AddressFault["part"]): AddressFault => {
    const letters = [...(parameters.get(part) ?? "")];
    const more = letters.length > LONGEST_QUOTE ? "…" : "";
    return { part, given: letters.slice(0, LONGEST_QUOTE).join("") + more };
  };

  if (numberIn("v", GENERATOR_VERSION) !== GENERATOR_VERSION) return fault("v");
  const level = LEVELS.find((each) => each === numberIn("level", 1));
  if (!level) return fault("level");
  const seed = numberIn("seed", defaultSeed);
  return seed <= LARGEST_SEED ? { level, seed } : fault("seed");
}
