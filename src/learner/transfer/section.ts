import type * as z from "zod/mini";
import type { SavedProgram } from "../programs.ts";

export type SectionName = "marks" | "drafts" | "programs" | "reviews" | "mocks";

export interface Collected<Entry> {
  readonly entries: readonly Entry[];
  /** The keys of what is damaged or from a newer version. An import never writes to them. */
  readonly unreadable: readonly string[];
}

export interface Merged<Entry> {
  readonly kept: Entry;
  /** The other entry, if it holds work that the kept one lacks. */
  readonly displaced?: Entry;
}

/** One kind of stored thing, as an export file lists it. */
export interface Section<Entry = unknown> {
  readonly name: SectionName;
  /** Of its entries in the file. `schema` must read those of every earlier version too. */
  readonly version: number;
  readonly schema: z.ZodMiniType<Entry>;
  collect(): Collected<Entry>;
  /** Where the entry is stored. Entries with one key are versions of one thing. */
  key(entry: Entry): string;
  /** What is stored there. */
  text(entry: Entry): string;
  /** Must give the same answer in either order. */
  merge(a: Entry, b: Entry): Merged<Entry>;
  /** For entries that hold code: the playground program that keeps a displaced one. */
  asProgram?(entry: Entry): SavedProgram;
}

/** An entry, with the section that knows its type. */
export interface Item {
  readonly section: Section;
  readonly entry: unknown;
}

export function keyOf({ section, entry }: Item): string {
  return section.key(entry);
}

export function textOf({ section, entry }: Item): string {
  return section.text(entry);
}
