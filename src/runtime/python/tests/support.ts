import { readFileSync } from "node:fs";
import { describe } from "vitest";
import type { Program } from "../../../engine/program.ts";
import { fold } from "../../../trace/fold.ts";
import type { Trace } from "../../../trace/model.ts";
import { runToEnd, type ScriptedRequest } from "../../run-to-end.ts";
import { startInCPython } from "../native.ts";
import { reasonToSkip } from "../toolchain.ts";

export { plainOutput } from "../native.ts";

/** A suite that needs the native LangGraph. If it is skipped, its name says why. */
export function describePython(name: string, suite: () => void): void {
  const reason = reasonToSkip("native");
  if (reason) describe.skip(`${name} (${reason})`, suite);
  else describe(name, suite);
}

export function fixture(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

export async function tracePython(
  program: Program,
  requests: readonly ScriptedRequest[] = [],
): Promise<Trace> {
  return fold(await runToEnd(startInCPython.bind(null, program), requests));
}
