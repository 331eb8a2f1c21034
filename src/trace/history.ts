import { alike } from "./alike.ts";
import type { Run, Step, Trace } from "./model.ts";
import { threadsOf } from "./threads.ts";

/** How a run joins its thread. */
export interface Link {
  readonly run: Run;
  /** The step whose checkpoint it starts from. */
  readonly origin?: Step;
  /** Whether it branches off, instead of going on where the thread stood. */
  readonly fork: boolean;
  /** Whether the state was changed between the origin and the run. */
  readonly edited: boolean;
}

/** Runs that follow one another. Each fork begins a branch of its own. */
export type Branch = readonly Link[];

export interface History {
  readonly links: ReadonlyMap<Run, Link>;
  /** The branches that leave each step; under `undefined`, those that leave no recorded step. */
  readonly branches: ReadonlyMap<Step | undefined, readonly Branch[]>;
}

/** The program's own run that a subgraph's is part of. */
export function rootRun(run: Run): Run {
  return run.parent ? rootRun(run.parent.step.run) : run;
}

/** The runs on a run's thread, itself included. */
export function threadRuns(trace: Trace, run: Run): Run[] {
  return threadsOf(trace.runs).find((thread) => thread.includes(run)) ?? [run];
}

/** The checkpoints of a run's thread, as the tree that its runs and forks make. */
export function historyOf(trace: Trace, member: Run): History {
  const links = new Map<Run, Link>();
  const branches = new Map<Step | undefined, Link[][]>();
  const saved = new Map<string, Step>();
  let latest: Step | undefined;
  let branch: Link[] | undefined;

  for (const run of threadRuns(trace, member)) {
    const origin = run.from === undefined ? latest : saved.get(run.from);
    const edited = run.resumed && origin !== undefined && !alike(origin.after, run.steps[0]?.after);
    const fork = run.from !== undefined && (origin !== latest || edited);
    const link = { run, origin, fork, edited };
    links.set(run, link);
    if (fork || !branch) branches.set(origin, [...(branches.get(origin) ?? []), (branch = [])]);
    branch.push(link);
    for (const step of run.steps) {
      if (!step.committed) continue;
      if (step.checkpoint && !saved.has(step.checkpoint)) saved.set(step.checkpoint, step);
      latest = (step.checkpoint && saved.get(step.checkpoint)) || step;
    }
  }
  return { links, branches };
}

/** The saved step that holds a step's snapshot. One that did not finish changed nothing. */
export function savedStep(step: Step): Step | undefined {
  const saved = step.committed ? step : step.run.steps[step.index - 1];
  return saved?.checkpoint && !step.run.parent ? saved : undefined;
}

/** The step whose tasks led to a snapshot: for a restored one, a step of an earlier run. */
export function writingStep({ links }: History, step: Step): Step {
  let writing = step;
  while (writing.run.resumed && writing.index === 0) {
    const origin = links.get(writing.run)?.origin;
    if (!origin) break;
    writing = origin;
  }
  return writing;
}
