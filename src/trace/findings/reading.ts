/** Questions about a trace that several detectors ask. */
import type { Graph, GraphEdge } from "../events.ts";
import { formatValue } from "../format-value.ts";
import type { Run, Task } from "../model.ts";
import { notationOf } from "../python.ts";
import { fieldOf, isList, isTagged, UNDEFINED, type Value } from "../value.ts";

const LONGEST_VALUE = 100;

export function quote(value: Value | undefined, { graph }: Run): string {
  return formatValue(value === undefined ? UNDEFINED : value, LONGEST_VALUE, notationOf(graph));
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function* tasksOf(runs: readonly Run[]): Generator<Task> {
  for (const run of runs) for (const step of run.steps) yield* step.tasks;
}

/** The runs and all the subgraph runs inside them. */
export function withSubgraphs(runs: readonly Run[]): Run[] {
  const inner = [...tasksOf(runs)].flatMap(({ subgraphRuns }) => subgraphRuns);
  return inner.length === 0 ? [...runs] : [...runs, ...withSubgraphs(inner)];
}

export function isSubgraphNode({ step, node }: Task): boolean {
  return step.run.graph.nodes.some(({ name, subgraph }) => name === node && subgraph !== undefined);
}

export function hasKey({ keys }: Graph, key: string): boolean {
  return keys.some(({ name }) => name === key);
}

export function targetsOf({ edges }: Graph, node: string, ...kinds: GraphEdge["kind"][]): string[] {
  return edges
    .filter(({ from, kind }) => from === node && kinds.includes(kind))
    .map(({ to }) => to);
}

export function isCommand(value: Value | undefined): boolean {
  return isTagged(value) && value.$ === "command";
}

/** A Command's `update`, `goto`, `resume` or `graph`; undefined for any other value. */
export function commandField(value: Value | undefined, field: string): Value | undefined {
  return isTagged(value) && value.$ === "command" ? fieldOf(value.fields, field) : undefined;
}

/** The items of something that may be given singly or as a list. */
export function oneOrMany(value: Value | undefined): readonly Value[] {
  return value === undefined ? [] : isList(value) ? value : [value];
}
