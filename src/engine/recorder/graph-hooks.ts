import { CompiledStateGraph } from "@langchain/langgraph";
import type { RecorderContext } from "./context.ts";
import type { Branch, CompiledGraph, Runnable } from "./internals.ts";
import { routerName } from "./topology.ts";

/** The branch that the engine gives every node, to follow a Command's goto. */
const GOTO_BRANCH = "__self__";

/** Watches, in every graph compiled from now on, what nodes return and where routers lead. */
export function watchCompiledGraphs(context: RecorderContext): void {
  // A builder's nodes and branches are attached again each time it is compiled.
  const watched = new WeakSet<object>();
  const isNew = (part: object): boolean => !watched.has(part) && Boolean(watched.add(part));
  const prototype = CompiledStateGraph.prototype as unknown as CompiledGraph;

  context.watch(prototype, "attachNode", {
    after: (graph, _, name, spec) => {
      const toUpdates = graph.nodes[name]?.writers[0]?.writes?.[0]?.mapper;
      if (toUpdates) watchReturn(toUpdates, context);
      if (spec && isNew(spec.runnable)) watchMutation(spec.runnable, context);
    },
  });
  context.watch(prototype, "attachBranch", {
    before: (_, __, key, branch) => {
      const router = key === GOTO_BRANCH ? undefined : routerName(key, branch);
      if (isNew(branch)) watchRoutes(branch, router, context);
    },
  });
}

function watchReturn(toUpdates: Runnable, context: RecorderContext): void {
  context.watch(toUpdates as Required<Runnable>, "func", {
    before: (_, returned, config) => context.taskOf(config)?.returned(returned),
  });
}

function watchMutation(node: Runnable, context: RecorderContext): void {
  if (!node.func || node.lc_namespace?.[0] !== "langgraph") return;
  context.watch(node as Required<Runnable>, "func", {
    after: (_, result, __, config) => {
      const check = (): void => context.taskOf(config)?.input.check();
      check();
      if (result instanceof Promise) context.onSettled(result, check, check);
    },
  });
}

function watchRoutes(branch: Branch, router: string | undefined, context: RecorderContext): void {
  const route = branch._route;
  branch._route = (input, config, writer, reader) => {
    const answers: unknown[] = [];
    const record = (destinations: unknown[]): void => {
      for (const answer of answers.splice(0)) {
        if (router === undefined && destinations.length === 0) continue;
        context.taskOf(config)?.routed(router, router === undefined ? [] : answer, destinations);
      }
    };
    const path: Runnable = {
      invoke: (...args) => {
        const answer = branch.path.invoke(...args);
        context.onSettled(answer, (value) => answers.push(value));
        return answer;
      },
    };
    const write: typeof writer = (destinations, writerConfig) => {
      context.safely(() => record(destinations));
      return writer(destinations, writerConfig);
    };
    const routed = route.call({ ...branch, path }, input, config, write, reader);
    // An answer that the path map lacks fails before anything is written.
    context.onSettled(routed, undefined, () => record([]));
    return routed;
  };
}
