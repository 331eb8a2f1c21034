import { alike } from "./alike.ts";
import { historyOf, type History } from "./history.ts";
import type { Run, Step, Trace } from "./model.ts";
import { entriesOf, isFields, type Value } from "./value.ts";

/** A snapshot on the way to a run's end, which may belong to a run that it continues. */
export interface Moment {
  readonly step: Step;
  /** For an edited snapshot, those of the step that was edited. */
  readonly nodes: readonly string[];
  readonly edited: boolean;
}

export interface Pair {
  readonly left?: Moment;
  readonly right?: Moment;
}

export interface Comparison {
  readonly pairs: readonly Pair[];
  /** The index of the first pair that differs. */
  readonly firstDifference?: number;
}

export interface KeyPair {
  readonly key: string;
  readonly left?: Value;
  readonly right?: Value;
  readonly same: boolean;
}

/** A run's steps from the input on, through every run that it resumes or was forked from. */
function pastOf({ links }: History, last: Run): Moment[] {
  const stretches: (readonly Step[])[] = [last.steps];
  for (let run = last; run.resumed;) {
    const origin = links.get(run)?.origin;
    if (!origin) break;
    run = origin.run;
    stretches.unshift(run.steps.slice(0, origin.index + 1));
  }
  const moments: Moment[] = [];
  for (const step of stretches.flat()) {
    const origin = step.run.resumed && step.index === 0 ? moments.pop() : undefined;
    if (!origin) moments.push({ step, nodes: step.nodes, edited: false });
    else moments.push(links.get(step.run)?.edited ? { ...origin, step, edited: true } : origin);
  }
  return moments;
}

export function compareRuns(trace: Trace, a: Run, b: Run): Comparison {
  const [left, right] = [pastOf(historyOf(trace, a), a), pastOf(historyOf(trace, b), b)];
  const length = Math.max(left.length, right.length);
  const pairs = Array.from({ length }, (_, i) => ({ left: left[i], right: right[i] }));
  const first = pairs.findIndex(differs);
  return { pairs, firstDifference: first < 0 ? undefined : first };
}

export function differs({ left, right }: Pair): boolean {
  if (!left || !right) return true;
  if (left.step === right.step) return false;
  const course = ({ nodes, step }: Moment): Value => [
    nodes,
    step.committed,
    step.after,
    step.tasks.flatMap(({ interrupts }) => interrupts.map(({ value }) => value)),
  ];
  return !alike(course(left), course(right));
}

/** A pair's snapshots, key by key. A state that is no object has the one key "". */
export function keyPairs(pair: Pair): KeyPair[] {
  const byKey = (state: Value | undefined): Map<string, Value> =>
    new Map(state === undefined || isFields(state) ? entriesOf(state) : [["", state]]);
  const [lefts, rights] = [byKey(pair.left?.step.after), byKey(pair.right?.step.after)];
  return [...new Set([...lefts.keys(), ...rights.keys()])].map((key) => {
    const [left, right] = [lefts.get(key), rights.get(key)];
    return { key, left, right, same: alike(left, right) };
  });
}

/** What a run is best compared with: for a fork, the way its origin went on; else a neighbour. */
export function counterpartOf(trace: Trace, run: Run): Run | undefined {
  const branches = [...historyOf(trace, run).branches.values()].flat();
  const branchOf = (member?: Run): (typeof branches)[number] =>
    branches.find((branch) => branch.some((link) => link.run === member)) ?? [];
  const origin = branchOf(run)[0]?.origin?.run;
  if (origin) {
    const runs = branchOf(origin).map((link) => link.run);
    return runs.find((_, i) => i >= runs.indexOf(origin) && !runs[i + 1]?.resumed);
  }
  const others = trace.runs.filter((other) => other !== run);
  const related = others.filter(({ graph }) => graph === run.graph);
  return related.findLast(({ id }) => id < run.id) ?? related[0] ?? others[0];
}
