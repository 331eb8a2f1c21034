import type { Program } from "../../engine/program.ts";
import { startInCPython } from "../../runtime/python/native.ts";
import { runToEnd } from "../../runtime/run-to-end.ts";
import type { TraceEvent } from "../../trace/events.ts";

/** A program's events in CPython. Without threads they are the sandbox's, and the same each time. */
export function runPython(program: Program, { threads = false } = {}): Promise<TraceEvent[]> {
  return runToEnd((listener) => startInCPython(program, listener, { threads }));
}
