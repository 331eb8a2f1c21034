import type { Graph } from "../../trace/events.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { allRuns } from "../../trace/select.ts";
import { entriesOf, fieldsFrom, isTagged, type Value } from "../../trace/value.ts";
import { jsonForm, keyedForm, type Key, type StateForm } from "./state-form.ts";

/** An invocation being prepared. */
export interface Invocation {
  readonly graph: Graph;
  readonly like?: Run;
  readonly keys: readonly Key[];
  readonly sample?: Value;
  readonly form: StateForm;
  readonly limit: string;
  readonly sameThread: boolean;
}

/** Prefilled from the selected run if it is this graph's, or else from the graph's last. */
export function startingPoint(
  trace: Trace,
  graph: Graph | undefined,
  selected?: Run,
): Invocation | undefined {
  if (!graph) return undefined;
  const runs = allRuns(trace).filter((run) => run.graph === graph);
  const like = selected?.graph === graph ? selected : runs.findLast(({ parent }) => !parent);
  // A resumed run's input is a Command or null, so the input before it is the one to vary.
  const source = runs.findLast(
    ({ id, input, resumed, thread }) =>
      !resumed &&
      !(isTagged(input) && input.$ === "command") &&
      (!like || (id <= like.id && thread === like.thread)),
  );
  const keys = graph.keys.filter(({ input }) => input);
  const given = source?.input ?? {};
  // A subgraph is handed all of its parent's state.
  const input =
    source?.parent && keys.length > 0
      ? fieldsFrom(entriesOf(given).filter(([name]) => keys.some((key) => key.name === name)))
      : given;
  const sample = runs.at(-1)?.steps.at(-1)?.after;
  const notation = notationOf(graph);
  const form = keyedForm(keys, input, sample, notation) ?? jsonForm(input, notation);
  return {
    graph,
    like,
    keys,
    sample,
    form,
    limit: String(like?.recursionLimit ?? ""),
    sameThread: false,
  };
}

/** With none, the graph's own limit holds. */
export function readLimit(typed: string): number | undefined | "invalid" {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/,(?=\d{3}\b)/g, "");
  if (digits === "") return undefined;
  return /^\d{1,15}$/.test(digits) && Number(digits) > 0 ? Number(digits) : "invalid";
}
