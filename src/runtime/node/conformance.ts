import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENTRY_FILE, type Program } from "../../engine/program.ts";

const FOLDER = "content/conformance";

function readFolder(folder: string): Program {
  const paths = globSync("**/*.ts", { cwd: folder }).sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

/** The programs that every runtime must run as Node does, by name. Each is a file or a folder. */
export function conformancePrograms(): Map<string, Program> {
  const entries = readdirSync(FOLDER, { withFileTypes: true });
  return new Map(
    entries.map((entry) => {
      const path = join(FOLDER, entry.name);
      return entry.isDirectory()
        ? [entry.name, readFolder(path)]
        : [entry.name.replace(/\.ts$/, ""), { [ENTRY_FILE]: readFileSync(path, "utf8") }];
    }),
  );
}
