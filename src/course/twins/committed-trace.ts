import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Program } from "../../engine/program.ts";
import { digest } from "../../engine/source-digest.ts";
import type { TraceEvent } from "../../trace/events.ts";
import { recordingOf, type Recording } from "../../trace/recording.ts";

const traceFile = (pythonFile: string): string => pythonFile.replace(/\.py$/, ".trace.json");
const digestOf = (program: Program): string => digest(Object.entries(program).flat());

/** The trace beside a Python file, unless there is none or it was made from other code. */
export function readTrace(pythonFile: string, program: Program): Recording | undefined {
  const file = traceFile(pythonFile);
  if (!existsSync(file)) return undefined;
  const { of, ...recording } = JSON.parse(readFileSync(file, "utf8")) as Recording & { of: string };
  return of === digestOf(program) ? recording : undefined;
}

/** An event to a line, for the sake of diffs. */
export function writeTrace(pythonFile: string, program: Program, events: TraceEvent[]): void {
  const lines = events.map((event) => JSON.stringify(event)).join(",\n");
  const empty = JSON.stringify({ of: digestOf(program), ...recordingOf([]) });
  writeFileSync(traceFile(pythonFile), `${empty.replace("[]", () => `[\n${lines}\n]`)}\n`);
}
