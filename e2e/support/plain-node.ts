import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { resolve as absolute } from "node:path";
import type { Program } from "../../src/engine/program.ts";
import { writeProgram } from "../../src/runtime/node/node-runtime.ts";

const env = { NODE_COMPILE_CACHE: absolute(".generated/compile-cache") };

/** What `node main.ts` prints, with nothing of the site's beside it. */
export async function runInPlainNode(program: Program) {
  const cwd = writeProgram(program);
  try {
    return await new Promise<{ stdout: string; stderr: string; failed: boolean }>((resolve) =>
      execFile(process.execPath, ["main.ts"], { cwd, env }, (error, stdout, stderr) =>
        resolve({ stdout, stderr, failed: error !== null }),
      ),
    );
  } finally {
    await rm(cwd, { recursive: true });
  }
}
