import type { Program } from "../engine/program.ts";
import type { Ending } from "../trace/events.ts";
import { LIMITS } from "../trace/limits.ts";

/** The ending of a program that is too large to start. */
export function refusalOf(program: Program): Ending | undefined {
  const files = Object.values(program);
  if (files.length > LIMITS.programFiles) return { kind: "limit", limit: "programFiles" };
  if (new Blob(files).size > LIMITS.programBytes) return { kind: "limit", limit: "programBytes" };
  return undefined;
}
