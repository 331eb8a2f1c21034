import { evidenceOf, type Evidence } from "../../trace/engine-errors/evidence.ts";
import { runFailedBy } from "../../trace/engine-errors/failed-run.ts";
import { pythonOnlyErrorOf, type PythonOnlyError } from "../../trace/engine-errors/python-only.ts";
import { engineErrorOf, type EngineError } from "../../trace/engine-errors/recognise.ts";
import type { RecordedError } from "../../trace/events.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { START } from "../../trace/names.ts";
import { fieldOf } from "../../trace/value.ts";

export type KnownError = EngineError | PythonOnlyError;

/** Which of the errors that the workbench can explain this is, if any. */
export function knownErrorOf(
  error: RecordedError,
  trace: Trace,
  selected?: Run,
): KnownError | undefined {
  const run = runFailedBy(error, trace, selected);
  return engineErrorOf(error) ?? (run && pythonOnlyErrorOf(error, run));
}

export function evidenceFor(known: KnownError, run: Run): Evidence | undefined {
  if (!("pythonOnly" in known)) return evidenceOf(known, run);
  if (known.id !== "invalid-state") return undefined;
  const writes = run.steps
    .flatMap(({ tasks }) => tasks)
    .flatMap(({ node, update, returned }) => {
      const value = fieldOf(returned, known.subject) ?? fieldOf(update, known.subject);
      return node === START || value === undefined ? [] : [{ id: "wrote", node, value } as const];
    });
  return writes.at(-1) ?? (run.steps.length <= 1 ? { id: "given", value: run.input } : undefined);
}
