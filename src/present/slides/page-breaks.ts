import type { Html } from "../slide.ts";

/** How far a break may move to fall on a blank line. */
const REACH = [0, -1, 1, -2, 2, -3, 3];

function evenly(items: readonly Html[], pages: number, atBlanks: boolean): number[] {
  const starts = Array.from({ length: pages }, (_, page) => {
    const start = Math.ceil((page * items.length) / pages);
    const offset = atBlanks && page > 0 ? REACH.find((by) => items[start + by - 1] === "") : 0;
    return start + (offset ?? 0);
  });
  return [...new Set(starts)]
    .filter((start) => start < items.length || start === 0)
    .sort((a, b) => a - b);
}

/** Where each page starts, for the fewest pages of about equal length that all fit. */
export function pageBreaks(
  items: readonly Html[],
  fits: (starts: number[], page: number) => boolean,
): number[] {
  for (let pages = 1; pages < items.length; pages++) {
    const choices = pages > 1 ? [evenly(items, pages, true), evenly(items, pages, false)] : [[0]];
    const found = choices.find((starts) => starts.every((_, page) => fits(starts, page)));
    if (found) return found;
  }
  return evenly(items, Math.max(1, items.length), false);
}
