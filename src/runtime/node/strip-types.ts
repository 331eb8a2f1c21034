import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "amaro";
import type { Program } from "../../engine/program.ts";

/** Uses Node's own stripper, which would cost a new child more than its program to load. */
export function stripTypes(program: Program, folder: string): Record<string, string> {
  const sources = Object.entries(program).flatMap(([path, text]): [string, string][] => {
    if (!path.endsWith(".ts")) return [];
    const url = pathToFileURL(join(folder, path)).href;
    try {
      return [[url, transformSync(text, { mode: "strip-only" }).code]];
    } catch {
      // The child loads this file itself, and so fails in Node's own words.
      return [];
    }
  });
  return Object.fromEntries(sources);
}
