import { globSync, readFileSync } from "node:fs";
import { programOf, pythonProgramOf } from "../src/course/shared-files.ts";
import { recordProgram } from "../src/runtime/node/record.ts";
import { tracePython } from "../src/runtime/python/tests/support.ts";
import type { ScriptedRequest } from "../src/runtime/run-to-end.ts";
import { fold } from "../src/trace/fold.ts";
import type { Run, Trace } from "../src/trace/model.ts";
import type { Value } from "../src/trace/value.ts";

interface Variation {
  /** Changes that the prose describes or invites the learner to make. */
  readonly edits?: readonly (readonly [from: string | RegExp, to: string])[];
  readonly requests?: readonly ScriptedRequest[];
}

/** Runs a lesson's program, named like "reducers/mistake" or "reducers/mistake.py", for a test. */
export async function traceLesson(
  name: string,
  { edits = [], requests = [] }: Variation = {},
): Promise<Trace> {
  const isPython = name.endsWith(".py");
  const file = isPython ? name : `${name}.ts`;
  const [path] = globSync(`content/lessons/*/[0-9][0-9]-${file}`);
  if (!path) throw new Error(`No lesson has the program ${name}.`);
  const source = edits.reduce(
    (text, [from, to]) => {
      const edited = text.replace(from, to);
      if (edited === text) throw new Error(`${path} does not contain ${from}.`);
      return edited;
    },
    readFileSync(path, "utf8"),
  );
  if (isPython) return tracePython(pythonProgramOf(source), requests);
  return fold((await recordProgram(programOf(source), requests)).events);
}

/** The nodes of each step, as in "a > b, c > d". */
export function pathOf(run: Run | undefined): string | undefined {
  return run?.steps
    .slice(1)
    .map((step) => step.nodes.join(", "))
    .join(" > ");
}

export function finalState(run: Run | undefined): Value | undefined {
  return run?.steps.at(-1)?.after;
}

/** "finished", "paused" or the name of the error. */
export function outcomeOf(run: Run | undefined): string | undefined {
  const outcome = run?.outcome;
  return outcome?.kind === "failed" ? outcome.error.name : outcome?.kind;
}

export function printed(trace: Trace): string[] {
  return trace.console.map((line) => line.text);
}
