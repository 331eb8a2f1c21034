import { readFileSync } from "node:fs";
import { ENTRY_FILE, type Program } from "../engine/program.ts";

const SHARED_IMPORT = /"(?:\.\.\/)+shared\/([\w-]+\.ts)"/g;

/** The program that starts from `source`. What it imports from `content/shared` becomes a file beside it. */
export function programOf(source: string): Program {
  const shared = [...source.matchAll(SHARED_IMPORT)].map(([, name]) => [
    name,
    readFileSync(`content/shared/${name}`, "utf8"),
  ]);
  return { [ENTRY_FILE]: source.replace(SHARED_IMPORT, '"./$1"'), ...Object.fromEntries(shared) };
}
