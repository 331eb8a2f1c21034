import type { Graph } from "../../../trace/events.ts";
import type { Step, Task, Trace } from "../../../trace/model.ts";
import { indexRun } from "../run-index.ts";

/** A node's tasks in this step, or else in the last one it ran in before. */
export function latestTasks(node: string, step: Step | undefined): Task[] {
  if (!step) return [];
  const visit = indexRun(step.run)
    .visits.get(node)
    ?.findLast((index) => index <= step.index);
  return step.run.steps[visit ?? -1]?.tasks.filter((task) => task.node === node) ?? [];
}

/** The graph that was added as this node, or that the node invokes somewhere in the run. */
export function innerGraph(
  node: string,
  graph: Graph,
  trace: Trace,
  step?: Step,
): Graph | undefined {
  const added = graph.nodes.find(({ name }) => name === node)?.subgraph;
  return trace.graphs[added ?? -1] ?? (step && indexRun(step.run).invoked.get(node));
}

/** The tasks that a run lies inside, outermost first. */
export function enclosingTasks(parent: Task | undefined): Task[] {
  return parent ? [...enclosingTasks(parent.step.run.parent), parent] : [];
}
