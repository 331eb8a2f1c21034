import { spawnSync } from "node:child_process";

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runProgram(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status === 0) return;
  throw new Error(`"${[program, ...args].join(" ")}" failed${error ? `: ${error.message}` : "."}`);
}
