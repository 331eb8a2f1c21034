import path from "node:path";
import { startInterpreter } from "../interpreter.ts";

export const PYODIDE = path.resolve("node_modules/pyodide");

/** The interpreter's memory with LangGraph imported, which a worker restores instead of importing. */
export async function makeSnapshot(packages: Uint8Array): Promise<Uint8Array> {
  const pyodide = await startInterpreter(packages, { indexURL: PYODIDE, _makeSnapshot: true });
  pyodide.runPython("from superstep.adapters.preload import preload; preload()");
  return pyodide.makeMemorySnapshot();
}
