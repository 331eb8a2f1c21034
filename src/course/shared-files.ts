import { existsSync, readFileSync } from "node:fs";
import { ENTRY_FILE, type Program } from "../engine/program.ts";
import { ENTRY_FILES } from "../learner/code-language.ts";

const SHARED_IMPORT = /"(?:\.\.\/)+shared\/([\w-]+\.ts)"/g;

/** The program that starts from `source`. What it imports from `content/shared` becomes a file beside it. */
export function programOf(source: string): Program {
  const shared = [...source.matchAll(SHARED_IMPORT)].map(([, name]) => [
    name,
    readFileSync(`content/shared/${name}`, "utf8"),
  ]);
  return { [ENTRY_FILE]: source.replace(SHARED_IMPORT, '"./$1"'), ...Object.fromEntries(shared) };
}

/** The same for Python, where a shared module is imported by its bare name. */
export function pythonProgramOf(source: string): Program {
  const shared = [...source.matchAll(/^from (\w+) import /gm)]
    .map(([, name]) => `${name}.py`)
    .filter((name) => existsSync(`content/shared/${name}`))
    .map((name) => [name, readFileSync(`content/shared/${name}`, "utf8")]);
  return { [ENTRY_FILES.python]: source, ...Object.fromEntries(shared) };
}
