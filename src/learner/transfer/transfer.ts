import { LARGEST_FILE } from "../json-file.ts";
import { announceProgress } from "../marks.ts";
import { probeStorage, writeAll, type StorageFailure } from "../storage.ts";
import { fileText, parseFile, type FileFault } from "./file-format.ts";
import { mergeItems, sameItem, type Copy } from "./merge.ts";
import { keyOf, textOf, type Item, type SectionName } from "./section.ts";
import { SECTIONS } from "./sections/index.ts";
import { programs } from "./sections/programs.ts";

export type Refusal =
  FileFault | { readonly cause: StorageFailure | "oversized" | "unopened" | "stored-newer" };

/** The sections that have entries, and how many. */
export type Tally = readonly { readonly name: SectionName; readonly count: number }[];

export interface Exported {
  readonly text: string;
  readonly tally: Tally;
  /** How many stored records could not be read. */
  readonly leftOut: number;
  readonly oversized: boolean;
}

export interface Imported {
  /** What was added or brought up to date, apart from the copies. */
  readonly tally: Tally;
  readonly copies: readonly Copy[];
}

export function exportAll(now = new Date()): Exported | "blocked" {
  if (probeStorage() === "blocked") return "blocked";
  const { items, unreadable } = collectAll();
  const text = fileText(items, now);
  const oversized = new Blob([text]).size > LARGEST_FILE;
  return { text, tally: tallyOf(items), leftOut: unreadable.size, oversized };
}

/** Merges the whole file into storage, or refuses and changes nothing. */
export async function importFile(file: Blob): Promise<Imported | Refusal> {
  if (file.size > LARGEST_FILE) return { cause: "oversized" };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { cause: "unopened" };
  const parsed = parseFile(new Uint8Array(buffer));
  return "cause" in parsed ? parsed : store(parsed);
}

/** Reads and writes without a pause between, so that it merges with what other tabs last saved. */
function store(inFile: readonly Item[]): Imported | Refusal {
  const { items: here, unreadable } = collectAll();
  const before = new Map(here.map((item) => [keyOf(item), item]));
  const merged = mergeItems(here, inFile, unreadable);
  const changed = [...merged.items.values()].filter(
    (item) => !sameItem(item, before.get(keyOf(item))),
  );
  if (changed.some((item) => unreadable.has(keyOf(item)))) return { cause: "stored-newer" };

  const copies = merged.copies.filter(({ program }) => !before.has(programs.key(program)));
  const copyKeys = new Set(copies.map(({ program }) => programs.key(program)));
  const isCopy = (item: Item): boolean => copyKeys.has(keyOf(item));
  const arrivals = changed.filter((item) => !isCopy(item));
  // Copies go first: if the browser dies midway, nothing has been replaced without one.
  const writes = [...changed.filter(isCopy), ...arrivals];
  const failure = writeAll(new Map(writes.map((item) => [keyOf(item), textOf(item)])));
  if (failure) return { cause: failure };
  announceProgress();
  return { tally: tallyOf(arrivals), copies };
}

/** An entry that an import would refuse counts as unreadable, so that every export opens. */
function collectAll(): { items: Item[]; unreadable: Set<string> } {
  const items: Item[] = [];
  const unreadable = new Set<string>();
  for (const section of SECTIONS) {
    const collected = section.collect();
    for (const key of collected.unreadable) unreadable.add(key);
    for (const entry of collected.entries) {
      if (section.schema.safeParse(entry).success) items.push({ section, entry });
      else unreadable.add(section.key(entry));
    }
  }
  return { items: items.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)), unreadable };
}

function tallyOf(items: readonly Item[]): Tally {
  return SECTIONS.map(({ name }) => ({
    name,
    count: items.filter(({ section }) => section.name === name).length,
  })).filter(({ count }) => count > 0);
}
