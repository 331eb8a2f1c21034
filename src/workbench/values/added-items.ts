import { isList, sameValue, type Value } from "../../trace/value.ts";

/** The indexes, rising, of a list's items that were not in it before. A second copy counts as new. */
export function addedItems(before: Value | undefined, after: Value): number[] {
  if (!isList(before) || !isList(after)) return [];
  let head = 0;
  while (head < before.length && sameValue(before[head], after[head])) head++;
  const unmatched = new Map<string, number>();
  for (const item of before.slice(head)) {
    const text = JSON.stringify(item);
    unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  }
  const added: number[] = [];
  for (let index = head; index < after.length; index++) {
    const text = unmatched.size > 0 ? JSON.stringify(after[index]) : "";
    const copies = unmatched.get(text);
    if (copies) unmatched.set(text, copies - 1);
    else added.push(index);
  }
  return added;
}

/** Whether a list only gained items at its end, so that its old value need not be shown again. */
export function onlyGrew(before: Value | undefined, after: Value | undefined): boolean {
  return isList(before) && isList(after) && before.every((item, i) => sameValue(item, after[i]));
}
