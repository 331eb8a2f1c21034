import { NATIVE_PYTHON, reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { runProgram } from "./run-program.js";

try {
  const reason = reasonToSkip("native");
  const checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]];
  if (reason) console.warn(`Skipped ruff and mypy. ${reason}`);
  else for (const check of checks) runProgram(NATIVE_PYTHON, ["-m", ...check]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
