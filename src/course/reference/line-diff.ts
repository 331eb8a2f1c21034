import { diff } from "@codemirror/merge";

export interface DiffLine {
  readonly change: "kept" | "removed" | "added";
  /** Its index in the new text if it was added, and otherwise in the old. */
  readonly index: number;
}

const PRIVATE_USE = 0xe000;

/** Every line of both texts, with those that they share given once. */
export function lineDiff(before: string, after: string): DiffLine[] {
  const [old, next] = [before.split("\n"), after.split("\n")];
  // The library compares characters, so each distinct line becomes one.
  const distinct = [...new Set([...old, ...next])];
  const spell = (lines: string[]): string =>
    String.fromCharCode(...lines.map((line) => PRIVATE_USE + distinct.indexOf(line)));
  const lines: DiffLine[] = [];
  const take = (change: DiffLine["change"], from: number, to: number): void => {
    for (let index = from; index < to; index++) lines.push({ change, index });
  };
  let done = 0;
  for (const { fromA, toA, fromB, toB } of diff(spell(old), spell(next))) {
    take("kept", done, fromA);
    take("removed", fromA, toA);
    take("added", fromB, toB);
    done = toA;
  }
  take("kept", done, old.length);
  return lines;
}

/** The changes, each with `context` lines around it. Lines between two hunks are left out. */
export function hunksOf(lines: readonly DiffLine[], context: number): DiffLine[][] {
  const hunks: DiffLine[][] = [[]];
  for (const [at, line] of lines.entries()) {
    const near = lines.slice(Math.max(0, at - context), at + context + 1);
    if (near.some(({ change }) => change !== "kept")) hunks.at(-1)?.push(line);
    else hunks.push([]);
  }
  return hunks.filter((hunk) => hunk.length > 0);
}
