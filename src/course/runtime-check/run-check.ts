import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import { runToEnd } from "../../runtime/run-to-end.ts";
import type { Execution, Listener, Runtime } from "../../runtime/runtime.ts";
import { comparable } from "../../trace/comparable.ts";
import type { Ending, TraceEvent } from "../../trace/events.ts";
import { firstDifference, type Difference } from "./first-difference.ts";
import { requestsOf, type Check } from "./suite.ts";

export type Result =
  | { readonly kind: "passed" }
  | { readonly kind: "differs"; readonly difference: Difference }
  /** The program did not get to end as it should, so there is no whole trace to compare. */
  | { readonly kind: "cut-short"; readonly ending?: Ending }
  | { readonly kind: "no-answer" }
  | { readonly kind: "error"; readonly message: string };

/** Loading is not running time, so a runtime's own limit would not end a load that hangs. */
export const DEADLINE_MS = 60_000;

/** The pause lets the printed line out before the loop takes the thread. */
const ENDLESS: Program = {
  [ENTRY_FILE]: `console.log("Looping.");
await new Promise((resolve) => setTimeout(resolve, 50));
while (true) {}`,
};
const LOOP_MS = 500;

type Start = (program: Program, listener: Listener) => Execution;

function endingOf(events: readonly TraceEvent[]): Ending | undefined {
  return events.findLast((event) => event.type === "exit")?.ending;
}

function stopEndlessLoop(start: Start): Promise<TraceEvent[]> {
  return runToEnd((listener) => {
    const execution = start(ENDLESS, (events) => {
      if (events.some(({ type }) => type === "output")) setTimeout(() => execution.stop(), LOOP_MS);
      listener(events);
    });
    return execution;
  });
}

async function judge(start: Start, { kind, program, expected }: Check): Promise<Result> {
  // The page reports a stop at once, whatever became of the loop. The next program is the proof.
  if (kind === "stop") {
    const ending = endingOf(await stopEndlessLoop(start));
    if (ending?.kind !== "stopped") return { kind: "cut-short", ending };
  }
  const events = await runToEnd((listener) => start(program, listener), requestsOf(kind));
  const difference = firstDifference(expected, comparable(events));
  if (!difference) return { kind: "passed" };
  const ending = endingOf(events);
  const whole = ending?.kind === "finished" || ending?.kind === "failed";
  return whole ? { kind: "differs", difference } : { kind: "cut-short", ending };
}

/** Runs one check on a runtime. It always settles, and never rejects. */
export function runCheck(runtime: Runtime, check: Check): Promise<Result> {
  return new Promise((resolve) => {
    let execution: Execution | undefined;
    let late = false;
    const clock = setTimeout(() => {
      late = true;
      resolve({ kind: "no-answer" });
      execution?.stop();
    }, DEADLINE_MS);
    const start: Start = (program, listener) =>
      (execution = runtime.start(program, (events) => late || listener(events)));
    void judge(start, check)
      .then(resolve, (error: unknown) => resolve({ kind: "error", message: String(error) }))
      .finally(() => clearTimeout(clock));
  });
}
