import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { writeProgram } from "../../src/runtime/node/node-runtime.ts";
import { writePythonProgram } from "../../src/runtime/python/native.ts";
import { NATIVE_PYTHON } from "../../src/runtime/python/toolchain.ts";

function runIn(cwd: string, command: string, file: string): { time: number; output: string } {
  const start = performance.now();
  const output = execFileSync(command, [file], { cwd, encoding: "utf8" });
  const time = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return { time, output };
}

/** The whole `node main.ts` process, in milliseconds. */
export function timeInNode(source: string): number {
  return runIn(writeProgram({ "main.ts": source }), process.execPath, "main.ts").time;
}

/** The whole `python main.py` process, in milliseconds. */
export function timeInCPython(source: string): number {
  return runIn(writePythonProgram({ "main.py": source }), NATIVE_PYTHON, "main.py").time;
}

export interface NodeCost {
  readonly wholeProcess: number;
  /** From the program's first statement, when Node has started and loaded the packages. */
  readonly engineAlone: number;
  readonly addedBytes: number;
}

export function costInNode(source: string): NodeCost {
  // Imports are evaluated before the first statement, wherever they stand.
  const measured = `const before = [performance.now(), process.memoryUsage.rss()];
${source}
console.log(performance.now() - before[0], process.memoryUsage.rss() - before[1]);`;
  const { time, output } = runIn(
    writeProgram({ "main.ts": measured }),
    process.execPath,
    "main.ts",
  );
  const [engineAlone, addedBytes] = output.trim().split("\n").at(-1).split(" ").map(Number);
  return { wholeProcess: time, engineAlone, addedBytes };
}
