import type { Program } from "../../engine/program.ts";

export function sameProgram(a: Program, b: Program): boolean {
  const files = Object.keys(a);
  return files.length === Object.keys(b).length && files.every((file) => a[file] === b[file]);
}
