import type { Route, Step, Task } from "../model.ts";

/** One place that a finished task pointed to, and by what means. */
export interface Departure {
  readonly to: string;
  readonly by:
    | { readonly id: "edge"; readonly from: string }
    | {
        readonly id: "route";
        readonly from: string;
        readonly router?: string;
        readonly label: string;
      }
    | { readonly id: "goto"; readonly from: string }
    /** `inner`, a node of the subgraph that ran as `from`, returned a `Command.PARENT`. */
    | { readonly id: "parent-goto"; readonly from: string; readonly inner: string }
    /** `routed` tells a router's Send from a Command's. */
    | {
        readonly id: "send";
        readonly from: string;
        readonly routed: boolean;
        readonly router?: string;
      };
}

/** The engine's name for a router whose function has none. */
const UNNAMED_ROUTER = "condition";

export function routerNameOf({ router }: Route): string | undefined {
  return router === UNNAMED_ROUTER ? undefined : router;
}

/** Sends come in the order in which the next step numbers them. Joins are left out. */
export function departuresOf(step: Step | undefined): Departure[] {
  if (!step) return [];
  const done = step.merged.filter(({ status }) => status === "done" || status === "reused");
  const sources = new Set(done.map(({ node }) => node));
  return [
    ...step.run.graph.edges
      .filter(({ kind, from }) => kind === "fixed" && sources.has(from))
      .map(({ from, to }): Departure => ({ to, by: { id: "edge", from } })),
    ...done.flatMap((task) => task.routes.flatMap((route) => routed(task, route))),
  ];
}

function routed({ node: from, subgraphRuns }: Task, route: Route): Departure[] {
  const router = routerNameOf(route);
  const inner = subgraphRuns
    .findLast(({ outcome }) => outcome?.kind === "escalated")
    ?.steps.at(-1)
    ?.tasks.find(({ status }) => status === "escalated")?.node;
  let labelsRead = 0;
  return route.to.map(({ node: to, send }): Departure => {
    if (send) return { to, by: { id: "send", from, routed: route.router !== undefined, router } };
    if (route.router !== undefined) {
      return { to, by: { id: "route", from, router, label: route.labels[labelsRead++] ?? to } };
    }
    return {
      to,
      by: inner === undefined ? { id: "goto", from } : { id: "parent-goto", from, inner },
    };
  });
}
