import { departuresOf, routerNameOf } from "../explain/departures.ts";
import { writesByKey } from "../explain/key-writes.ts";
import { stepBudget } from "../explain/step-budget.ts";
import type { Run, Step, Task } from "../model.ts";
import { END } from "../names.ts";
import { fieldOf, isList, isTagged, type Value } from "../value.ts";
import type { EngineError } from "./recognise.ts";

type Names = readonly string[];

/** What the trace shows of an error, beyond what its message says. */
export type Evidence =
  /** `nodes` has a name for each write or visit. */
  | { readonly id: "writers" | "looped" | "asked"; readonly nodes: Names }
  | { readonly id: "no-work-left"; readonly steps: number; readonly needed: number }
  | { readonly id: "no-loop"; readonly steps: number }
  | {
      readonly id: "label";
      readonly node: string;
      readonly router?: string;
      readonly returned: Names;
      readonly known: Names;
    }
  | { readonly id: "sent"; readonly node: string; readonly known: Names }
  | { readonly id: "returned" | "wrote"; readonly node: string; readonly value: Value }
  | { readonly id: "given"; readonly value: Value }
  | { readonly id: "config-keys"; readonly keys: Names };

/** `run` is the one that the error ended. */
export function evidenceOf({ id, subject }: EngineError, run: Run): Evidence | undefined {
  const step = run.steps.at(-1);
  const failed = step?.tasks.filter(({ status }) => status === "failed") ?? [];
  switch (id) {
    case "concurrent-update":
    case "double-overwrite": {
      const nodes = (step && writesByKey(step).get(subject)?.writes)
        ?.filter(
          ({ value }) => id === "concurrent-update" || (isTagged(value) && value.$ === "overwrite"),
        )
        .map(({ task }) => task.node);
      return nodes && { id: "writers", nodes };
    }
    case "recursion-limit":
      return step && whereStepsWent(step);
    case "unknown-route":
      return failed.flatMap(unknownLabels)[0];
    case "unknown-send": {
      const sender = failed.find(({ routes }) =>
        routes.some(({ to }) => to.some(({ node }) => node === subject)),
      );
      return (
        sender && { id: "sent", node: sender.node, known: run.graph.nodes.map(({ name }) => name) }
      );
    }
    case "invalid-node-return": {
      const value = failed.find(({ node }) => node === subject)?.returned;
      return value === undefined ? undefined : { id: "returned", node: subject, value };
    }
    case "invalid-field":
      return refusedValue(subject, run, failed);
    case "missing-checkpointer":
      return failed.length > 0 ? { id: "asked", nodes: failed.map(({ node }) => node) } : undefined;
    case "missing-thread-id": {
      const keys = run.configKeys.filter(
        (key) => /thread/i.test(key) && key !== "configurable.thread_id",
      );
      return keys.length > 0 ? { id: "config-keys", keys } : undefined;
    }
    case "invalid-input":
    case "empty-resume":
    case "empty-input":
      return { id: "given", value: run.input };
    default:
      return undefined;
  }
}

function whereStepsWent(last: Step): Evidence {
  const { steps, graph } = last.run;
  const { used, needed } = stepBudget(last);
  // A join or a deferred node may be due although no task of the last step pointed at it.
  const mayBeDue =
    graph.nodes.some(({ deferred }) => deferred) ||
    graph.edges.some(({ kind, from }) => kind === "join" && last.nodes.includes(from));
  if (!mayBeDue && departuresOf(last).every(({ to }) => to === END)) {
    return { id: "no-work-left", steps: used, needed };
  }
  const looping = new Set(
    steps.flatMap(({ tasks }) => tasks.flatMap(({ node, visit }) => (visit > 1 ? node : []))),
  );
  const nodes = steps.flatMap((step) =>
    [...new Set(step.nodes)].filter((node) => looping.has(node)),
  );
  return nodes.length > 0 ? { id: "looped", nodes } : { id: "no-loop", steps: used };
}

function unknownLabels({ node, routes, step }: Task): Evidence[] {
  const known = step.run.graph.edges.flatMap(({ from, to, kind, label }) =>
    from === node && kind === "conditional" ? (label ?? to) : [],
  );
  return routes.flatMap((route) => {
    const returned =
      route.to.length > 0 ? [] : route.labels.filter((label) => !known.includes(label));
    return returned.length > 0
      ? { id: "label", node, router: routerNameOf(route), returned, known }
      : [];
  });
}

function refusedValue(key: string, run: Run, failed: readonly Task[]): Evidence | undefined {
  const within = (update: Value | undefined): Value | undefined => {
    if (isList(update)) return update.map(within).find((value) => value !== undefined);
    const isCommand = isTagged(update) && update.$ === "command";
    return fieldOf(isCommand ? fieldOf(update.fields, "update") : update, key);
  };
  for (const { node, returned, step } of failed) {
    const value = within(returned);
    if (value !== undefined && step.index > 0) return { id: "wrote", node, value };
  }
  return run.steps.length <= 1 ? { id: "given", value: run.input } : undefined;
}
