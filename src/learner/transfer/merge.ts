import { v5 as uuid } from "uuid";
import { keyOf, textOf, type Item } from "./section.ts";
import { fingerprint } from "./sections/code.ts";
import { programs, type ProgramEntry } from "./sections/programs.ts";

const COPY_NAMESPACE = "6f1c1d0e-52a7-4b39-9a54-0c7e3b8d21f6";

/** A playground program made to keep code that could not stay in its place. */
export interface Copy {
  readonly program: ProgramEntry;
  readonly reason: "older-here" | "older-in-file" | "place-unreadable";
}

export interface Merge {
  /** By storage key. */
  readonly items: ReadonlyMap<string, Item>;
  readonly copies: readonly Copy[];
}

/** Everything on either side. No code is dropped: a version that gives way becomes a copy. */
export function mergeItems(
  here: readonly Item[],
  inFile: readonly Item[],
  unreadable: ReadonlySet<string> = new Set(),
): Merge {
  const items = new Map(here.map((item) => [keyOf(item), item]));

  function add(item: Item): Copy[] {
    const { section, entry } = item;
    const key = keyOf(item);
    if (unreadable.has(key) && section.asProgram) return copyOf(item, "place-unreadable");
    const held = items.get(key);
    const { kept, displaced } = held ? section.merge(held.entry, entry) : { kept: entry };
    items.set(key, { section, entry: kept });
    if (!displaced) return [];
    const reason = displaced === entry ? "older-in-file" : "older-here";
    return copyOf({ section, entry: displaced }, reason);
  }

  const copies = inFile.flatMap(add).sort((a, b) => (a.program.id < b.program.id ? -1 : 1));
  // An earlier import's copy may have been edited since, so a copy can displace one in turn.
  for (const { program } of copies) copies.push(...add({ section: programs, entry: program }));
  return { items, copies };
}

export function sameItem(a: Item, b: Item | undefined): boolean {
  return b !== undefined && textOf(a) === textOf(b);
}

/** Its id follows from its place and its code, so importing twice makes one copy. */
function copyOf(item: Item, reason: Copy["reason"]): Copy[] {
  const saved = item.section.asProgram?.(item.entry);
  if (!saved) return [];
  const id = uuid(JSON.stringify(keyOf(item)) + fingerprint(saved.files), COPY_NAMESPACE);
  return [{ program: { id, ...saved }, reason }];
}
