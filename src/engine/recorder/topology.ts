import type { Graph, GraphEdge, GraphNode, Location } from "../../trace/events.ts";
import type { Branch, Builder, CompiledGraph, NodeSpec, Runnable } from "./internals.ts";
import { keySchema } from "./key-schema.ts";

type Shape = Omit<Graph, "id" | "compileKeys">;

interface Sources {
  locationOf(node: NodeSpec): Location | undefined;
  idOf(subgraph: CompiledGraph): number;
}

const REDUCING_CHANNELS = ["BinaryOperatorAggregate", "DeltaChannel", "Topic"];

/** The name of the function behind a runnable, if the learner gave it one. */
function functionName(runnable: Runnable): string | undefined {
  return runnable.func?.name || undefined;
}

export function routerName(key: string, branch: Branch): string {
  return functionName(branch.path) ?? key;
}

/**
 * Reads the shape from the builder. `getGraphAsync` would not do: it is asynchronous, draws a join
 * as plain edges, and sends a router with no map to every node.
 */
export function describeGraph(graph: CompiledGraph, sources: Sources): Shape {
  const { builder } = graph;
  const common = {
    name: graph.name === "LangGraph" ? undefined : graph.name,
    checkpointer: Boolean(graph.checkpointer),
  };
  if (!builder) {
    const nodes = Object.keys(graph.nodes).map((name) => ({ name }));
    return { ...common, kind: "functional", nodes, edges: [], routers: [], keys: [] };
  }
  const names = Object.keys(graph.nodes).filter((name) => name !== "__start__");
  return {
    ...common,
    kind: "state",
    nodes: names.map((name) => describeNode(name, builder.nodes[name], sources)),
    edges: edgesOf(graph, builder),
    routers: Object.entries(builder.branches).flatMap(([from, branches]) =>
      Object.entries(branches).map(([key, branch]) => ({
        from,
        name: routerName(key, branch),
        mapped: branch.ends !== undefined,
      })),
    ),
    keys: Object.entries(builder.channels ?? {}).map(([name, channel]) => ({
      name,
      reducer: REDUCING_CHANNELS.includes(channel.lc_graph_name),
      input: Object.hasOwn(builder._inputDefinition ?? {}, name),
      schema: keySchema(builder, name),
    })),
  };
}

function describeNode(name: string, spec: NodeSpec | undefined, sources: Sources): GraphNode {
  if (!spec) return { name };
  const { runnable } = spec;
  return {
    name,
    location: sources.locationOf(spec),
    functionName: spec.isErrorHandler || runnable.lg_is_pregel ? undefined : ownName(runnable),
    deferred: spec.defer ? true : undefined,
    subgraph: runnable.lg_is_pregel ? sources.idOf(runnable as CompiledGraph) : undefined,
  };
}

/** The engine's own runnables, such as ToolNode, keep a function that they call `func`. */
function ownName(runnable: Runnable): string | undefined {
  const name = functionName(runnable);
  return name === "func" ? undefined : name;
}

function edgesOf(graph: CompiledGraph, builder: Builder): GraphEdge[] {
  const edges: GraphEdge[] = [];
  for (const [from, to] of builder.edges) edges.push({ from, to, kind: "fixed" });
  for (const [sources, to] of builder.waitingEdges ?? []) {
    for (const from of sources) edges.push({ from, to, kind: "join", sources });
  }
  for (const [from, branches] of Object.entries(builder.branches)) {
    for (const [label, to] of Object.values(branches).flatMap((b) =>
      Object.entries(b.ends ?? {}),
    )) {
      edges.push({ from, to, kind: "conditional", label: label === to ? undefined : label });
    }
  }
  for (const [from, { errorHandlerNode }] of Object.entries(graph.nodes)) {
    for (const to of builder.nodes[from]?.ends ?? []) edges.push({ from, to, kind: "command" });
    if (errorHandlerNode) edges.push({ from, to: errorHandlerNode, kind: "error" });
  }
  return edges;
}
