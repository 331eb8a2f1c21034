import type { Run, Step, Trace } from "./model.ts";
import { lastRunOf, threadsOf } from "./threads.ts";

export type RunState = "running" | "paused" | "done" | "failed" | "stopped";

/** The runs that still wait for an answer: paused, with no later run on their thread. */
export function pausedRuns(trace: Trace): Run[] {
  return threadsOf(trace.runs)
    .flatMap((thread) => lastRunOf(thread) ?? [])
    .filter((run) => run.outcome?.kind === "paused");
}

/** The state of the whole program. A limit stops it; a runtime that gives out fails it. */
export function runStateOf(trace: Trace): RunState {
  switch (trace.ending?.kind) {
    case undefined:
      return "running";
    case "finished":
      return pausedRuns(trace).length > 0 ? "paused" : "done";
    case "failed":
    case "broken":
      return "failed";
    case "stopped":
    case "limit":
      return "stopped";
  }
}

/** The run to show first: the one that ended or holds up the program, or else its first. */
export function defaultRun(trace: Trace): Run | undefined {
  const state = runStateOf(trace);
  const culprit =
    state === "failed" || state === "stopped"
      ? trace.runs.findLast(({ outcome }) => outcome === undefined || outcome.kind === "failed")
      : undefined;
  return culprit ?? pausedRuns(trace)[0] ?? trace.runs[0];
}

/** Every run, each followed by the runs of its subgraphs. */
export function allRuns(trace: Pick<Trace, "runs">): Run[] {
  const withSubgraphs = (run: Run): Run[] => [
    run,
    ...run.steps.flatMap(({ tasks }) =>
      tasks.flatMap(({ subgraphRuns }) => subgraphRuns.flatMap(withSubgraphs)),
    ),
  ];
  return trace.runs.flatMap(withSubgraphs);
}

/** The step in which a node runs for the nth time, from 1. */
export function findStep(run: Run, node: string, visit = 1): Step | undefined {
  return run.steps.find(({ tasks }) =>
    tasks.some((task) => task.node === node && task.visit === visit),
  );
}
