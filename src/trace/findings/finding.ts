import type { Location } from "../events.ts";
import type { Run, Step, Task } from "../model.ts";

/** What each kind of finding knows. Values are already written out, as `formatValue` does. */
export interface Evidence {
  /** `hidden`: the state has the key, but its input schema does not. */
  "undeclared-key": { key: string; value: string; nearest?: string; hidden: boolean };
  "mutated-state": { key: string; before: string };
  "mutating-reducer": { key: string; before: string; after: string };
  "duplicated-items": {
    key: string;
    before: string;
    written: string;
    after: string;
    subgraph: boolean;
  };
  "empty-list-kept": { key: string; after: string };
  "join-ran-twice": { first: string[]; second: string[]; firstStep: number; secondStep: number };
  "join-never-ran": { arrived: string[]; missing: string[] };
  "goto-plus-edge": { goto: string[]; edge: string[] };
  /** `inParent`: the name is a node of the graph around this one. */
  "unknown-destination": { name: string; router?: string; nearest?: string; inParent: boolean };
  "empty-fan-out": { router?: string; skipped: string[] };
  "limit-misplaced": {
    key: string;
    place: "config" | "configurable" | "compile" | "input";
    limit: number;
  };
  "swallowed-interrupt": { failed: boolean };
  "node-reran": { printed?: string };
  "one-answer-many-pauses": { answer: string; nodes: string[]; pauses: number };
  "restarted-not-resumed": { thread: string; given: string; waiting: string[] };
}

export type FindingId = keyof Evidence;

/** A note is something that programs often do on purpose. */
export type Severity = "warning" | "note";

/** Where a finding is. `node` is START when the cause lies in how the graph was called. */
export interface Place {
  readonly run: Run;
  /** Absent if the run has no steps. */
  readonly step?: Step;
  readonly node: string;
  readonly location?: Location;
}

/** A likely mistake that the trace shows. */
export type Finding<Id extends FindingId = FindingId> = {
  [Each in Id]: Place & {
    readonly id: Each;
    readonly severity: Severity;
    readonly evidence: Evidence[Each];
  };
}[Id];

/** Reads every run, subgraphs' too, in order. It may report a mistake as often as it sees it. */
export type Detector = (runs: readonly Run[]) => Iterable<Finding>;

export function placeIn(run: Run, step: Step | undefined, node: string): Place {
  const location = run.graph.nodes.find(({ name }) => name === node)?.location;
  return { run, step, node, location };
}

export function placeOf({ step, node }: Task): Place {
  return placeIn(step.run, step, node);
}
