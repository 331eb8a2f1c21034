import type { Step, Task } from "../model.ts";
import { fieldOf, isTagged } from "../value.ts";
import { departuresOf, type Departure } from "./departures.ts";

/** Why a task ran. It may have several reasons at once, and still runs once. */
export type Reason =
  | { readonly id: "input" | "entrypoint" | "deferred" | "reused" }
  /** The run continued from a checkpoint: with an answer, with the caller's goto, or with neither. */
  | { readonly id: "answered" | "caller-goto" | "restored" }
  | { readonly id: "edge" | "join"; readonly from: readonly string[] }
  | { readonly id: "error-handler" | "call"; readonly from: string }
  | Exclude<Departure["by"], { id: "edge" }>;

/** The tasks of a step that ran for the same reasons. */
export interface ReasonGroup {
  readonly tasks: readonly Task[];
  readonly reasons: readonly Reason[];
}

/** Every task of a step, grouped by why it ran. */
export function whyTasksRan(step: Step): ReasonGroup[] {
  const departures = departuresOf(step.run.steps[step.index - 1]);
  const sends = departures.filter(({ by }) => by.id === "send");
  const groups = new Map<string, { tasks: Task[]; reasons: Reason[] }>();
  for (const task of step.tasks) {
    const reasons = scheduledBy(task, departures, sends);
    if (task.status === "reused") reasons.push({ id: "reused" });
    const key = JSON.stringify(reasons);
    const group = groups.get(key) ?? { tasks: [], reasons };
    group.tasks.push(task);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function scheduledBy(task: Task, departures: Departure[], sends: Departure[]): Reason[] {
  const { trigger, step, node } = task;
  if (trigger.kind === "call" || trigger.kind === "error") {
    const from = step.tasks[trigger.task]?.node ?? "";
    return [{ id: trigger.kind === "call" ? "call" : "error-handler", from }];
  }
  if (step.run.resumed && step.index === 1)
    return task.status === "reused" ? [] : [resumedBy(task)];
  if (trigger.kind === "input") {
    return [{ id: step.run.graph.kind === "functional" ? "entrypoint" : "input" }];
  }
  if (trigger.kind === "send") return distinct(sends.slice(trigger.index, trigger.index + 1));
  const deferred = step.run.graph.nodes.some((each) => each.name === node && each.deferred);
  const arrivals = (deferred ? sinceLastVisit(task) : departures).filter(
    ({ to, by }) => to === node && by.id !== "send",
  );
  return [
    ...distinct(arrivals),
    ...joinsOf(task),
    ...(deferred ? [{ id: "deferred" } as const] : []),
  ];
}

function resumedBy({ node, answers, step }: Task): Reason {
  if (answers.length > 0) return { id: "answered" };
  const { input } = step.run;
  const goto = isTagged(input) && input.$ === "command" ? fieldOf(input.fields, "goto") : undefined;
  const named = [goto]
    .flat()
    .some((to) => to === node || (isTagged(to) && to.$ === "send" && to.node === node));
  return { id: named ? "caller-goto" : "restored" };
}

/** A deferred node answers everything that pointed at it while it was held back. */
function sinceLastVisit({ step, node }: Task): Departure[] {
  const earlier = step.run.steps.slice(0, step.index);
  const last = earlier.findLastIndex(({ tasks }) =>
    tasks.some((task) => task.node === node && task.trigger.kind !== "send"),
  );
  return earlier.slice(Math.max(0, last)).flatMap(departuresOf);
}

/** The trace names one trigger, so a join completed beside an edge is found from who had arrived. */
function joinsOf({ step, node, trigger }: Task): Reason[] {
  if (trigger.kind === "join") return [{ id: "join", from: trigger.sources }];
  const { steps, graph } = step.run;
  const joins = graph.edges.flatMap(({ to, sources }) => (to === node && sources ? [sources] : []));
  if (joins.length === 0) return [];
  const arrived = new Set([
    ...(steps[step.index - 1]?.nodes ?? []),
    ...(steps[step.index - 2]?.waiting ?? []).flatMap((w) => (w.node === node ? w.arrived : [])),
  ]);
  const from = joins.find((sources) => sources.every((source) => arrived.has(source)));
  return from ? [{ id: "join", from }] : [];
}

/** Each reason once, with all the fixed edges as one. */
function distinct(arrivals: readonly Departure[]): Reason[] {
  const from = [...new Set(arrivals.flatMap(({ by }) => (by.id === "edge" ? by.from : [])))];
  const others = arrivals.flatMap(({ by }) => (by.id === "edge" ? [] : by));
  return [
    ...(from.length > 0 ? [{ id: "edge", from } as const] : []),
    ...new Map(others.map((reason) => [JSON.stringify(reason), reason])).values(),
  ];
}
