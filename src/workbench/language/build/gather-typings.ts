import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { Typings } from "../protocol.ts";
import { COMPILER_OPTIONS } from "../service/compiler-options.ts";

/** All that a manifest tells the compiler. The rest is weight, and may describe this machine. */
const MANIFEST_FIELDS = "name version type main types typings typesVersions exports".split(" ");

function trimManifest(text: string): string {
  const manifest = JSON.parse(text) as Record<string, unknown>;
  return JSON.stringify(Object.fromEntries(MANIFEST_FIELDS.map((key) => [key, manifest[key]])));
}

/** Lets the compiler resolve the sandbox's packages, and keeps every file that it reads. */
export function gatherTypings(): Typings {
  const table = "src/engine/packages.ts";
  const { importedFiles } = ts.preProcessFile(readFileSync(table, "utf8"));
  const files: Typings["files"] = {};
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  host.readFile = (file) => {
    const text = ts.sys.readFile(file);
    const start = file.indexOf("/node_modules/");
    if (text !== undefined && start >= 0) {
      files[file.slice(start)] = file.endsWith("/package.json") ? trimManifest(text) : text;
    }
    return text;
  };
  // Links are not followed, so that a linked node_modules gives the same paths as a plain one.
  const options = { ...COMPILER_OPTIONS, preserveSymlinks: true };
  ts.createProgram([path.resolve(table)], options, host);
  return { files, packages: importedFiles.map(({ fileName }) => fileName) };
}
