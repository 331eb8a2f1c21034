import type { RecordedError } from "../events.ts";
import type { Run } from "../model.ts";
import { isPythonGraph } from "../python.ts";
import { fieldOf, isFields } from "../value.ts";

/** An error with no twin in TypeScript, and so no entry in the reference. */
export interface PythonOnlyError {
  readonly id: "invalid-state" | "unset-key" | "ambiguous-resume";
  readonly subject: string;
  readonly lesson: string;
  readonly pythonOnly: true;
}

const SEVERAL_PAUSES = /^When there are multiple pending interrupts, you must specify/;

/** `run` is the one that the error ended. */
export function pythonOnlyErrorOf(
  { name, message, code }: RecordedError,
  run: Run,
): PythonOnlyError | undefined {
  if (!isPythonGraph(run.graph)) return undefined;
  const known = (id: PythonOnlyError["id"], lesson: string, subject = ""): PythonOnlyError => ({
    id,
    subject,
    lesson,
    pythonOnly: true,
  });
  if (code === "INVALID_STATE") {
    // pydantic gives each field's path on a line of its own, and none for the model as a whole.
    return known("invalid-state", "partial-updates", /\n([^\s.]+)/.exec(message)?.[1]);
  }
  if (name === "RuntimeError" && SEVERAL_PAUSES.test(message))
    return known("ambiguous-resume", "interrupt");
  const key = name === "KeyError" ? /^'(.*)'$/.exec(message)?.[1] : undefined;
  return key !== undefined && wasUnset(key, run)
    ? known("unset-key", "partial-updates", key)
    : undefined;
}

/** A KeyError may come from any dict, so it counts only for a state key that the failed task lacked. */
function wasUnset(key: string, { graph, steps }: Run): boolean {
  const tasks = steps.at(-1)?.tasks ?? [];
  return (
    graph.keys.some(({ name }) => name === key) &&
    tasks.some(
      ({ status, input, returned }) =>
        status === "failed" &&
        isFields(input) &&
        [input, returned].every((seen) => fieldOf(seen, key) === undefined),
    )
  );
}
