import type { Run } from "../model.ts";
import { placeIn, type Finding } from "./finding.ts";
import { distinct, targetsOf } from "./reading.ts";
import { descendsFrom, visitsOf, type Visit } from "./visits.ts";

const sourcesOf = ({ causes }: Visit): string[] => distinct(causes.map(({ node }) => node));

const onlySent = ({ step, node }: Visit): boolean =>
  step.tasks.every((task) => task.node !== node || task.trigger.kind === "send");

/** A node that ran again for another branch, where a loop would have come back through it. */
export function* joinRanTwice(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    for (const visit of visitsOf(run)) {
      const { node, step, previous } = visit;
      if (!previous) continue;
      const [first, second] = [sourcesOf(previous), sourcesOf(visit)];
      if (first.length === 0 || second.every((source) => first.includes(source))) continue;
      if (onlySent(visit) || onlySent(previous) || descendsFrom(visit, previous)) continue;
      // Stages of one path that each call a side node, or routers that each choose it, may mean to.
      const onePath = previous.causes.every((cause) => descendsFrom(visit, cause));
      const wired = [...first, ...second].some((source) =>
        targetsOf(run.graph, source, "fixed", "join").includes(node),
      );
      yield {
        id: "join-ran-twice",
        severity: wired && !onePath ? "warning" : "note",
        ...placeIn(run, step, node),
        evidence: { first, second, firstStep: previous.step.index, secondStep: step.index },
      };
    }
  }
}

/** A run that finished while a list edge still waited for a source. */
export function* joinNeverRan(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    const last = run.steps.at(-1);
    if (run.outcome?.kind !== "finished" || !last) continue;
    const lastRan = (names: readonly string[]): number =>
      run.steps.findLastIndex(({ tasks }) => tasks.some(({ node }) => names.includes(node)));
    for (const { node, arrived, missing } of last.waiting) {
      // Another edge may have led to it, or the arrivals may be left from the thread's last run.
      if (lastRan([node]) > lastRan(arrived) || (lastRan(arrived) < 0 && !run.resumed)) continue;
      yield {
        id: "join-never-ran",
        severity: lastRan([node]) < 0 ? "warning" : "note",
        ...placeIn(run, last, node),
        evidence: { arrived, missing },
      };
    }
  }
}
