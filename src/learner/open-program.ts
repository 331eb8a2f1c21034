import { readItem, writeItem } from "./storage.ts";

const KEY = "superstep:open-program";
const FORMAT = "superstep-open-program";
const VERSION = 1;

/** The id of the playground's program last opened, then that of the other language's. Or none. */
export function loadOpenPrograms(): unknown[] {
  const item = readItem(KEY);
  if (item === "blocked" || item.text === null) return [];
  try {
    const { format, version, id, otherId } = JSON.parse(item.text) as Record<string, unknown>;
    return format === FORMAT && version === VERSION ? [id, otherId] : [];
  } catch {
    return [];
  }
}

export function saveOpenProgram(id: string, otherId?: string): void {
  writeItem(KEY, JSON.stringify({ format: FORMAT, version: VERSION, id, otherId }));
}
