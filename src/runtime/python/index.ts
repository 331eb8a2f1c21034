import { execute } from "../builtin/execute.ts";
import { WorkerPool } from "../builtin/worker-pool.ts";
import type { Runtime } from "../runtime.ts";
import { downloadPython } from "./download.ts";
import { tidyPythonFiles } from "./paste/tidy.ts";

/** A new Python takes a core for a while, and much memory. */
const REFILL = { afterMs: 400, spares: 1 };

interface Observer {
  /** The share of the download that has arrived, from 0 to 1. */
  onProgress(share: number): void;
  /** A worker is ready, and is being given a program. */
  onStart(): void;
}

/** Runs each program in a fresh Pyodide worker, inside the built-in runtime's kind of frame. */
export function createPythonRuntime({ onProgress, onStart }: Observer): Runtime {
  const pool = new WorkerPool(() => downloadPython(onProgress), REFILL);
  return {
    id: "python",
    warmUp: () => pool.fill(),
    start: (program, listener) => execute(pool, program, tidyPythonFiles, listener, onStart),
  };
}
