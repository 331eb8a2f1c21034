import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "amaro";
import type { Program } from "../../engine/program.ts";

/**
 * Strips a program's types with Node's own stripper, which would cost each child more than its
 * program to load. Returns the path of a JSON file of the results, by URL.
 */
export function writeStripped(program: Program, folder: string): string {
  const sources = Object.entries(program).flatMap(([path, text]) => {
    if (!path.endsWith(".ts")) return [];
    const url = pathToFileURL(realpathSync(join(folder, path))).href;
    try {
      return [[url, transformSync(text, { mode: "strip-only" }).code]];
    } catch {
      // The child loads this file itself, and so fails in Node's own words.
      return [];
    }
  });
  const file = join(folder, ".stripped.json");
  writeFileSync(file, JSON.stringify(Object.fromEntries(sources)));
  return file;
}
