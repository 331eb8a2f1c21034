import type { Run } from "../../src/trace/model.ts";
import { withSubgraphs } from "./snapshots.ts";

const routed = (test) => (task) => task.routes.some(test);

const IN_A_TASK = {
  branch: routed(({ router, labels }) => router && labels[0]?.startsWith("to ")),
  loop: (task) => task.visit > 1 && task.routes.some(({ router }) => router),
  join: (task) => task.trigger.kind === "join",
  "deferred node": ({ node, step }) =>
    step.run.graph.nodes.some((n) => n.name === node && n.deferred),
  "Send from a router": routed(({ router, to }) => router && to[0]?.send),
  "Send from a Command": routed(({ router, to }) => !router && to[0]?.send),
  Command: routed(({ router, to }) => !router && to[0]?.send === false),
  "Command to the parent": (task) => task.status === "escalated",
  subgraph: (task) => task.subgraphRuns.length > 0,
  "interrupt in a subgraph": (task) => task.answers.length > 0 && task.step.run.parent,
  "two answers to one node": (task) => task.answers.length > 1,
  "parallel interrupts": ({ step }) => step.tasks.filter(({ status }) => status === "paused")[1],
  "writes reused on resuming": (task) => task.status === "reused",
  "delays that reorder tasks": ({ step }) => {
    const finished = step.chunks.flatMap(({ mode, value }) =>
      mode === "updates" ? Object.keys(value) : [],
    );
    const started = step.tasks.map(({ node }) => node);
    return !step.run.resumed && started.includes(finished[0]) && finished[0] !== started[0];
  },
  "custom chunk": ({ step }) => step.chunks.some(({ mode }) => mode === "custom"),
  "node that throws": (task) => task.status === "failed",
};

/** What the generator is meant to exercise, but the runs show no sign of. */
export function featuresMissingFrom(runs: readonly Run[]): string[] {
  const tasks = runs
    .flatMap(withSubgraphs)
    .flatMap(({ steps }) => steps.flatMap((step) => step.tasks));
  return Object.keys(IN_A_TASK).filter((feature) => !tasks.some(IN_A_TASK[feature]));
}
