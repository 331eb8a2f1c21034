import { globSync, readFileSync } from "node:fs";
import type { Program } from "../../engine/program.ts";
import { blaming } from "../content-error.ts";
import { readRegions, type MarkedSource } from "../regions.ts";
import { pythonProgramOf } from "../shared-files.ts";

export function readPython(file: string): { source: MarkedSource; program: Program } {
  const source = blaming(file, () => readRegions(readFileSync(file, "utf8")));
  return { source, program: pythonProgramOf(source.code) };
}

/** Each Python program whose trace is committed, by its file. */
export function pythonPrograms(): [file: string, program: Program][] {
  return globSync("content/{lessons,myths,interview}/**/*.py")
    .sort()
    .map((file) => [file, readPython(file).program]);
}
