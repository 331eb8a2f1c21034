import { readFileSync } from "node:fs";
import path from "node:path";
import type { PyodideAPI } from "pyodide";
import { toggleInitialData } from "../initial-data.ts";
import { startInterpreter } from "../interpreter.ts";

export const PYODIDE = path.resolve("node_modules/pyodide");
const PRELOAD = readFileSync(new URL("load_from_bytecode.py", import.meta.url), "utf8");
const BYTECODE = "/bytecode";

function preload(pyodide: PyodideAPI, bytecode: ReadonlyMap<string, Uint8Array>): void {
  pyodide.FS.mkdir(BYTECODE);
  for (const [file, code] of bytecode) pyodide.FS.writeFile(file, code);
  // In a namespace of its own, so that nothing of it is left in `__main__`.
  pyodide.runPython(`exec(${JSON.stringify(PRELOAD)}, {})`);
}

/** The bytecode of each module that is preloaded, by its file in the interpreter. */
async function compileModules(packages: Uint8Array): Promise<Map<string, Uint8Array>> {
  // A traceback then gives a library's lines, but marks no columns in them.
  const env = { PYTHONNODEBUGRANGES: "1" };
  const pyodide = await startInterpreter(packages, { indexURL: PYODIDE, env });
  preload(pyodide, new Map());
  const names: string[] = pyodide.FS.readdir(BYTECODE);
  const files = names.filter((name) => name.endsWith(".py")).map((name) => `${BYTECODE}/${name}`);
  return new Map(files.map((file) => [file, pyodide.FS.readFile(file)]));
}

/** The interpreter's memory with LangGraph imported, which a worker restores instead of importing. */
export async function makeSnapshot(packages: Uint8Array): Promise<Uint8Array> {
  const bytecode = await compileModules(packages);
  let initialData = new Int32Array();
  const config = { indexURL: PYODIDE, _makeSnapshot: true };
  const pyodide = await startInterpreter(packages, config, (data) => (initialData = data.slice()));
  preload(pyodide, bytecode);
  const snapshot = pyodide.makeMemorySnapshot();
  toggleInitialData(snapshot, initialData);
  return snapshot;
}
