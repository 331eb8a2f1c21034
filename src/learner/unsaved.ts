import { probeStorage } from "./storage.ts";

const checks = new Set<() => boolean>();

/** Declares work that may exist only in this page. Returns a function that withdraws it. */
export function trackUnsaved(isUnsaved: () => boolean): () => void {
  checks.add(isUnsaved);
  return () => void checks.delete(isUnsaved);
}

/** Whether a reload could lose something. With storage full or blocked, anything might be lost. */
export function hasUnsavedWork(): boolean {
  return probeStorage() !== undefined || [...checks].some((isUnsaved) => isUnsaved());
}
