import engineUrl from "../../../.generated/engine.js?url";
import { compileProgram } from "../../engine/compile/compile.ts";
import type { Program } from "../../engine/program.ts";
import type { Runtime } from "../runtime.ts";
import { execute } from "./execute.ts";
import { WorkerPool, type Engine } from "./worker-pool.ts";

/** Gets the compiler's own code compiled before the first Run. */
const SAMPLE: Program = {
  "main.ts":
    'import { a } from "b"; export const c = async (d: string) => ({ e: await a(`${d}`) });',
};

/** Runs each program in a fresh worker inside a sandboxed frame. */
export function createBuiltinRuntime(): Runtime {
  let attempts = 0;
  // After a failure, the browser's cache may hold the faulty copy.
  const pool = new WorkerPool(() => download(attempts++ === 0 ? "default" : "reload"));
  return {
    id: "builtin",
    warmUp: () => {
      pool.fill();
      compileProgram(SAMPLE);
    },
    start: (program, listener) => execute(pool, program, compileProgram, listener),
  };
}

async function download(cache: RequestCache): Promise<Engine> {
  const response = await fetch(engineUrl, { cache });
  if (!response.ok) throw new Error(`The engine's download was answered ${response.status}.`);
  const script = await response.arrayBuffer();
  if (script.byteLength === 0) throw new Error("The engine's download was empty.");
  return { script };
}
