import type { Graph } from "../events.ts";
import type { Run, Task } from "../model.ts";
import { START } from "../names.ts";
import { entriesOf, fieldOf, isList, isTagged, sameValue, UNDEFINED } from "../value.ts";
import type { Value } from "../value.ts";
import { placeIn, placeOf, type Finding, type Place } from "./finding.ts";
import { LIMIT_KEY } from "./limit-misplaced.ts";
import { nearest } from "./nearest.ts";
import { commandField, hasKey, isCommand, isSubgraphNode, oneOrMany, quote } from "./reading.ts";
import { tasksOf } from "./reading.ts";

type Entry = readonly [key: string, value: Value];

/** A key in an input or an update that the engine dropped. */
export function* undeclaredKey(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    // The older API allows a state that is one bare value.
    if (run.graph.kind !== "state" || hasKey(run.graph, "__root__")) continue;
    yield* inInput(run);
    for (const task of tasksOf([run])) if (task.node !== START) yield* inUpdate(task);
  }
}

function* inInput(run: Run): Generator<Finding> {
  const { graph, parent, input } = run;
  if (parent && isSubgraphNode(parent)) return;
  for (const entry of entriesWritten(input)) {
    const key = graph.keys.find(({ name }) => name === entry[0]);
    if (key ? key.input || isCommand(input) : LIMIT_KEY.test(entry[0])) continue;
    // A node may hand its whole state to a subgraph that wants only part of it.
    if (parent && fieldOf(parent.input, entry[0]) !== undefined) continue;
    yield dropped(placeIn(run, run.steps[0], START), graph, entry);
  }
}

function* inUpdate(task: Task): Generator<Finding> {
  const { graph, parent } = task.step.run;
  const { subgraphRuns } = task;
  if (isSubgraphNode(task) || subgraphRuns.some((run) => run.outcome?.kind === "escalated")) return;
  for (const update of oneOrMany(task.returned)) {
    const toParent = commandField(update, "graph") === "__parent__";
    const target = toParent && parent ? parent.step.run.graph : graph;
    for (const entry of entriesWritten(update)) {
      const [key, value] = entry;
      if (hasKey(target, key) || subgraphRuns.some((run) => hasKey(run.graph, key))) continue;
      // Spreading its input, such as a Send's payload, into its update loses a node nothing.
      if (!sameValue(fieldOf(task.input, key), value)) yield dropped(placeOf(task), target, entry);
    }
  }
}

function entriesWritten(given: Value): Entry[] {
  const update = isCommand(given) ? commandField(given, "update") : given;
  return entriesIn(update).filter(
    ([key, value]) => !key.startsWith("__") && !sameValue(value, UNDEFINED),
  );
}

function entriesIn(update: Value | undefined): Entry[] {
  if (isList(update)) {
    return update.flatMap((pair): Entry[] =>
      isList(pair) && typeof pair[0] === "string" ? [[pair[0], pair[1] ?? null]] : [],
    );
  }
  if (!isTagged(update)) return entriesOf(update);
  // A model's reply, returned as it is, is read as an update too.
  if (update.$ === "message") return entriesOf(update.fields).filter(([key]) => key === "content");
  return update.$ === "instance" ? entriesOf(update.fields) : [];
}

function dropped(place: Place, graph: Graph, [key, value]: Entry): Finding {
  const hidden = hasKey(graph, key);
  const names = hidden ? [] : graph.keys.map(({ name }) => name);
  return {
    id: "undeclared-key",
    severity: hidden ? "note" : "warning",
    ...place,
    evidence: { key, value: quote(value, place.run), nearest: nearest(key, names), hidden },
  };
}
