import { compileProgram } from "../../engine/compile/compile.ts";
import type { Program } from "../../engine/program.ts";
import type { Runtime } from "../runtime.ts";
import { enginePool } from "./engine-pool.ts";
import { execute } from "./execute.ts";

/** Gets the compiler's own code compiled before the first Run. */
const SAMPLE: Program = {
  "main.ts":
    'import { a } from "b"; export const c = async (d: string) => ({ e: await a(`${d}`) });',
};

/** Runs each program in a fresh worker inside a sandboxed frame. */
export function createBuiltinRuntime(): Runtime {
  return {
    id: "builtin",
    warmUp: () => {
      enginePool.fill();
      compileProgram(SAMPLE);
    },
    start: (program, listener) => execute(enginePool, program, compileProgram, listener),
  };
}
