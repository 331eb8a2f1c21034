/** Where two traces part. A side is absent if its trace had ended by then. */
export interface Difference {
  /** Counted from 1. */
  readonly line: number;
  readonly expected?: string;
  readonly actual?: string;
}

const CONTEXT = 80;

function firstMismatch(a: readonly string[], b: readonly string[]): number | undefined {
  const index = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
  return index < 0 ? undefined : index;
}

function excerpt(characters: readonly string[], around: number): string | undefined {
  if (characters.length === 0) return undefined;
  const [from, to] = [Math.max(0, around - CONTEXT), around + CONTEXT];
  const text = characters.slice(from, to).join("");
  return `${from > 0 ? "…" : ""}${text}${to < characters.length ? "…" : ""}`;
}

/** The first lines that differ, cut down to the text around their first differing character. */
export function firstDifference(
  expected: readonly string[],
  actual: readonly string[],
): Difference | undefined {
  const index = firstMismatch(expected, actual);
  if (index === undefined) return undefined;
  const [wanted, found] = [[...(expected[index] ?? "")], [...(actual[index] ?? "")]];
  const column = firstMismatch(wanted, found) ?? 0;
  return { line: index + 1, expected: excerpt(wanted, column), actual: excerpt(found, column) };
}
