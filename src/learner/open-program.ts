import { readItem, writeItem } from "./storage.ts";

const KEY = "superstep:open-program";
const FORMAT = "superstep-open-program";
const VERSION = 1;

/** The id of the program last opened in the playground. One that cannot be read counts as none. */
export function loadOpenProgram(): unknown {
  const item = readItem(KEY);
  if (item === "blocked" || item.text === null) return undefined;
  try {
    const { format, version, id } = JSON.parse(item.text) as Record<string, unknown>;
    return format === FORMAT && version === VERSION ? id : undefined;
  } catch {
    return undefined;
  }
}

export function saveOpenProgram(id: string): void {
  writeItem(KEY, JSON.stringify({ format: FORMAT, version: VERSION, id }));
}
