import type { Check } from "../trace/checks/check.ts";
import { TraceFolder } from "../trace/fold.ts";
import type { Trace } from "../trace/model.ts";
import { grade, type Verdict } from "./grade.ts";
import type { Execution, Listener } from "./runtime.ts";

/** Starts a program, grades it and ends it. */
export function gradeToEnd(
  start: (listener: Listener) => Execution,
  checks: readonly Check[],
): Promise<{ trace: Trace; verdicts: Verdict[] }> {
  const folder = new TraceFolder();
  let grading: ReturnType<typeof grade> | undefined;
  return new Promise((resolve) => {
    const execution = start((events) => {
      const trace = folder.add(events);
      if (!trace.ending) return;
      grading ??= grade(checks, trace);
      let next = grading.next(trace);
      while (!next.done && !execution.ready) next = grading.next(undefined);
      if (!next.done) return execution.request(next.value);
      resolve({ trace, verdicts: next.value });
      execution.stop();
    });
  });
}
