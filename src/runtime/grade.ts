import type { Request } from "../engine/request.ts";
import type { Action, Check } from "../trace/checks/check.ts";
import { judge, type Mismatch } from "../trace/checks/judge.ts";
import { interruptsOf } from "../trace/run-summary.ts";
import type { Run, Trace } from "../trace/model.ts";

/** The name under which an exercise exports its graph. */
const GRAPH_EXPORT = "graph";

export type Verdict =
  | { readonly kind: "passed"; readonly runs: readonly Run[] }
  | { readonly kind: "failed"; readonly runs: readonly Run[]; readonly mismatch: Mismatch }
  /**
   * The program failed or was stopped, or has no graph to run: the trace's ending says which.
   * If that happened in this check, `cutAt` is the index of the action in its script.
   */
  | { readonly kind: "unchecked"; readonly cutAt?: number };

function requestFor(action: Action, check: number, last: Run | undefined): Request | undefined {
  if ("invoke" in action) {
    const { invoke: input, thread = "thread", ...settings } = action;
    return {
      kind: "invoke",
      graph: GRAPH_EXPORT,
      input,
      thread: `check-${check + 1}-${thread}`,
      ...settings,
    };
  }
  if (last?.outcome?.kind !== "paused") return undefined;
  const ids = interruptsOf(last).map(({ id }) => id);
  const answers = action.resume.flatMap((answer, i) => (ids[i] ? [[ids[i], answer] as const] : []));
  return { kind: "resume", run: last.id, answers: Object.fromEntries(answers) };
}

/**
 * Grades a program, given its trace once it has ended. Each request that this yields is to be sent
 * to the program, and answered with the trace at the next exit, or with nothing if it is gone.
 */
export function* grade(
  checks: readonly Check[],
  trace: Trace,
): Generator<Request, Verdict[], Trace | undefined> {
  const ownRuns = [...trace.runs];
  const printed = trace.console.map(({ text }) => text);
  const verdicts: Verdict[] = [];
  let alive = trace.ending?.kind === "finished";

  for (const [index, check] of checks.entries()) {
    const runs = check.script ? [] : ownRuns;
    const begun = alive;
    for (const action of alive ? (check.script ?? []) : []) {
      const request = requestFor(action, index, runs.at(-1));
      if (!request) break;
      const known = trace.runs.length;
      const run = (yield request)?.runs[known];
      alive = run?.outcome !== undefined;
      if (!run || !alive) break;
      runs.push(run);
    }
    const mismatch = alive ? judge(check, runs, printed) : undefined;
    if (!alive) verdicts.push({ kind: "unchecked", cutAt: begun ? runs.length : undefined });
    else verdicts.push(mismatch ? { kind: "failed", runs, mismatch } : { kind: "passed", runs });
  }
  return verdicts;
}
