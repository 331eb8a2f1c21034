import type { Run, Step, Task } from "../model.ts";
import { END } from "../names.ts";
import { departuresOf } from "./departures.ts";

/** Why no step followed a run's last. */
export type RunEnd =
  | { readonly id: "returned" | "escalated" | "out-of-steps" | "refused" | "nothing-left" }
  | {
      readonly id: "reached-end" | "dead-end" | "interrupted" | "breakpoint" | "threw";
      readonly nodes: readonly string[];
    };

const nodesOf = (tasks: readonly Task[]): string[] => [...new Set(tasks.map(({ node }) => node))];

/** Nothing for a run that has not ended. */
export function whyRunEnded({ outcome, steps, graph }: Run): RunEnd | undefined {
  const last = steps.at(-1);
  if (!outcome || !last) return undefined;
  const having = (status: Task["status"]): string[] =>
    nodesOf(last.tasks.filter((task) => task.status === status));
  switch (outcome.kind) {
    case "escalated":
      return { id: "escalated" };
    case "paused":
      return outcome.interrupts.length > 0
        ? { id: "interrupted", nodes: having("paused") }
        : { id: "breakpoint", nodes: [...new Set(outcome.next)] };
    case "failed": {
      if (outcome.error.code === "GRAPH_RECURSION_LIMIT" && last.committed)
        return { id: "out-of-steps" };
      const nodes = last.committed ? [] : having("failed");
      return nodes.length > 0 ? { id: "threw", nodes } : { id: "refused" };
    }
    case "finished":
      return graph.kind === "functional" ? { id: "returned" } : whyFinished(last);
  }
}

function whyFinished(last: Step): RunEnd {
  const nodes = [
    ...new Set(departuresOf(last).flatMap(({ to, by }) => (to === END ? by.from : []))),
  ];
  if (nodes.length > 0) return { id: "reached-end", nodes };
  return last.tasks.length > 0
    ? { id: "dead-end", nodes: nodesOf(last.tasks) }
    : { id: "nothing-left" };
}
