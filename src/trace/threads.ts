import type { Run } from "./model.ts";

/** The engine's number for the checkpoint that took in a run's input: -1 on a new thread. */
export function entryNumber({ steps, graph }: Run): number {
  // A state graph saves the input before START's step.
  return (steps[0]?.number ?? 0) - (graph.kind === "state" ? 1 : 0);
}

/**
 * The program's own runs, grouped by thread; one with no thread stands alone. A name is not enough,
 * since each checkpointer has its own threads, and nor is a graph, since several may share a
 * checkpointer. So another graph's run joins a thread only if it found something saved.
 */
export function threadsOf(runs: readonly Run[]): Run[][] {
  const threads: Run[][] = [];
  const threadOf = new Map<Run | undefined, Run[]>();
  const latestByName = new Map<string, Run>();
  const latestByGraph = new Map<string, Run>();

  const predecessorOf = (run: Run, name: string): Run | undefined => {
    const ownKey = `${run.graph.id} ${name}`;
    const foundSaved = run.resumed || (run.steps.length > 0 && entryNumber(run) >= 0);
    const other = foundSaved ? (run.restoredFrom?.run ?? latestByName.get(name)) : undefined;
    const predecessor = latestByGraph.get(ownKey) ?? other;
    latestByGraph.set(ownKey, run);
    latestByName.set(name, run);
    return predecessor;
  };

  for (const run of runs) {
    if (run.parent) continue;
    const predecessor = run.thread === undefined ? undefined : predecessorOf(run, run.thread);
    const thread = threadOf.get(predecessor) ?? [];
    if (thread.push(run) === 1) threads.push(thread);
    threadOf.set(run, thread);
  }
  return threads;
}

/** The run that left a thread as it is. One whose input was refused changed nothing. */
export function lastRunOf(thread: readonly Run[]): Run | undefined {
  return thread.findLast(({ steps }) => steps.length > 0);
}
