/** What drafts and named programs have in common. */
import * as z from "zod/mini";
import type { Program } from "../../../engine/program.ts";
import { isProgram, isTime } from "../../drafts.ts";
import type { Merged } from "../section.ts";

/** With the time after it, a copy's name still fits the playground's limit. */
const LONGEST_STEM = 52;

export const idSchema = z.string().check(z.minLength(1));
export const timeSchema = z.custom<number>(isTime);
export const filesSchema = z.custom<Program>(isProgram);

/** The same for the same files, in any order. */
export function fingerprint(files: Program): string {
  return JSON.stringify(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The later is kept. Their text settles a tie, so that every browser settles it alike. */
export function keepLater<Entry extends { files: Program }>(
  [a, b]: [Entry, Entry],
  timeOf: (entry: Entry) => number,
  textOf: (entry: Entry) => string,
): Merged<Entry> {
  const aIsLater = timeOf(a) === timeOf(b) ? textOf(a) > textOf(b) : timeOf(a) > timeOf(b);
  const [kept, other] = aIsLater ? [a, b] : [b, a];
  return fingerprint(a.files) === fingerprint(b.files) ? { kept } : { kept, displaced: other };
}

/** In no language and no time zone, so that every browser names a copy alike. */
export function copyName(stem: string, time: number): string {
  const minute = new Date(time).toISOString().replace(/T(\d\d:\d\d).*/, " $1");
  return `${[...stem].slice(0, LONGEST_STEM).join("")} (${minute} UTC)`;
}
