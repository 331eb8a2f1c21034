import { readItem, writeItem } from "./storage.ts";

const KEY = "superstep:runtime";
const FORMAT = "superstep-runtime";
const VERSION = 1;

/** The runtime that the learner last chose. One that cannot be read counts as none. */
export function loadRuntimePreference(): unknown {
  const item = readItem(KEY);
  if (item === "blocked" || item.text === null) return undefined;
  try {
    const { format, version, runtime } = JSON.parse(item.text) as Record<string, unknown>;
    return format === FORMAT && version === VERSION ? runtime : undefined;
  } catch {
    return undefined;
  }
}

/** Where storage fails, the choice lasts as long as the page. */
export function saveRuntimePreference(runtime: string): void {
  writeItem(KEY, JSON.stringify({ format: FORMAT, version: VERSION, runtime }));
}
