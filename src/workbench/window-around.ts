/**
 * The indexes to render of a list that may be too long to render whole. The window moves half its
 * size at a time, so stepping through the list seldom changes it.
 */
export function windowAround(index: number, length: number, size: number): number[] {
  const half = Math.ceil(size / 2);
  const centred = (Math.round(index / half) - 1) * half;
  const start = Math.max(0, Math.min(centred, length - size));
  return Array.from({ length: Math.min(size, length) }, (_, offset) => start + offset);
}
