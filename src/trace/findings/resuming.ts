/** What goes wrong in the run that follows a pause. */
import type { Run, Task } from "../model.ts";
import { START } from "../names.ts";
import { entryNumber, threadsOf } from "../threads.ts";
import { sameValue } from "../value.ts";
import { placeIn, placeOf, type Finding } from "./finding.ts";
import { commandField, distinct, isCommand, quote, tasksOf, withSubgraphs } from "./reading.ts";

/** Each paused run, with the next run on its thread. */
function* afterPauses(runs: readonly Run[]): Generator<{ paused: Run; next: Run }> {
  for (const thread of threadsOf(runs)) {
    let paused: Run | undefined;
    for (const next of thread.filter(({ steps }) => steps.length > 0)) {
      if (paused) yield { paused, next };
      paused = next.outcome?.kind === "paused" ? next : undefined;
    }
  }
}

/** The tasks that called `interrupt` themselves, at any depth. */
function askers(run: Run): Task[] {
  return [...tasksOf(withSubgraphs([run]))].filter(({ asked }) => asked > 0);
}

const nodeOf = ({ step, node }: Task): string => JSON.stringify([...step.run.namespace, node]);

/** Every resumed node starts again. It is a warning when the trace shows work done twice. */
export function* nodeReran(runs: readonly Run[]): Generator<Finding> {
  for (const { paused, next } of afterPauses(runs)) {
    if (!next.resumed) continue;
    const waiting = askers(paused).filter(({ status }) => status === "paused");
    const stopped = new Map(waiting.map((task) => [nodeOf(task), task]));
    for (const task of askers(next)) {
      const first = stopped.get(nodeOf(task));
      if (!first) continue;
      const printed = first.printed !== undefined ? task.printed : undefined;
      yield {
        id: "node-reran",
        severity: printed === undefined ? "note" : "warning",
        ...placeOf(task),
        evidence: { printed: printed === undefined ? undefined : quote(printed, next) },
      };
    }
  }
}

/** One resume value that several waiting tasks each took as their own answer. */
export function* oneAnswerManyPauses(runs: readonly Run[]): Generator<Finding> {
  for (const { paused, next } of afterPauses(runs)) {
    const answer = commandField(next.input, "resume");
    if (answer === undefined) continue;
    const takers = askers(next).filter(({ answers }) => sameValue(answers.at(-1), answer));
    const waiting = askers(paused).filter(({ status }) => status === "paused");
    if (takers.length < 2 || waiting.length < 2) continue;
    const nodes = distinct(takers.map(({ node }) => node));
    yield {
      id: "one-answer-many-pauses",
      severity: "warning",
      ...placeIn(next, next.steps[1], START),
      evidence: { answer: quote(answer, next), nodes, pauses: takers.length },
    };
  }
}

/** Ordinary input on a thread that was waiting, which starts the graph again. */
export function* restartedNotResumed(runs: readonly Run[]): Generator<Finding> {
  for (const { paused, next } of afterPauses(runs)) {
    const waiting = paused.outcome?.kind === "paused" ? distinct(paused.outcome.next) : [];
    if (next.resumed || isCommand(next.input) || waiting.length === 0) continue;
    if (next.configKeys.includes("configurable.checkpoint_id")) continue;
    const entered = entryNumber(next);
    if (entered < 0) continue;
    const last = paused.steps.at(-1);
    const edited = last?.number !== undefined && entered > last.number + Number(last.committed);
    yield {
      id: "restarted-not-resumed",
      // `updateState` leaves no event, and may have settled the pause.
      severity: edited ? "note" : "warning",
      ...placeIn(next, next.steps[0], START),
      evidence: { thread: next.thread ?? "", given: quote(next.input, next), waiting },
    };
  }
}
