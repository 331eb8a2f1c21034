import type { Graph } from "../../trace/events.ts";
import type { Run } from "../../trace/model.ts";
import { displayName, END, START } from "../../trace/names.ts";
import { edgeId, type EdgeKind } from "../../trace/taken-edges.ts";
import { deadEnds, finalNodes } from "./dead-ends.ts";
import { indexRun } from "./run-index.ts";

/** What there is to draw of a graph and one of its runs. It is the same at each of the run's steps. */
export interface Diagram {
  /** The first is where runs enter. */
  readonly nodes: readonly DiagramNode[];
  readonly edges: readonly DiagramEdge[];
}

export interface DiagramNode {
  readonly name: string;
  readonly deferred?: boolean;
  readonly subgraph?: boolean;
  /** It has a router with no path map, so its edges cannot all be drawn. */
  readonly openRouter?: boolean;
  /** Its name may take two lines, to narrow a wide picture. */
  readonly wraps?: boolean;
}

export interface DiagramEdge {
  readonly from: string;
  readonly to: string;
  /**
   * `possible` leads from a router with no path map to a node that nothing else reaches.
   * `implicit` leads to END from a node that points nowhere.
   */
  readonly kind: EdgeKind | "possible" | "implicit";
  readonly labels: readonly string[];
}

export function isTerminal(name: string): boolean {
  return name === START || name === END;
}

export function diagramOf(graph: Graph, run?: Run): Diagram {
  const listed = knownEdges(graph, run);
  const known = [...listed, ...implicitEdges(graph, listed, run)];
  const open = new Set(graph.routers.filter(({ mapped }) => !mapped).map(({ from }) => from));
  const declared = new Map(graph.nodes.map((node) => [node.name, node]));
  const linked = known.flatMap(({ from, to }) => [from, to]);
  const visited = run ? indexRun(run).visits.keys() : [];
  const inner = [...declared.keys(), ...linked, ...visited];
  // An END that nothing can lead to would only float there.
  const end =
    open.size > 0 || linked.includes(END) || run?.outcome?.kind === "finished" ? [END] : [];
  // The functional API has no edges of its own, and so nothing to join to START or END.
  const names = [
    ...new Set(
      graph.kind === "functional"
        ? inner.filter((name) => !isTerminal(name))
        : [START, ...inner.filter((name) => name !== END), ...end],
    ),
  ];
  const nodes = names.map((name) => ({
    name,
    deferred: declared.get(name)?.deferred,
    subgraph:
      declared.get(name)?.subgraph !== undefined || Boolean(run && indexRun(run).invoked.has(name)),
    openRouter: open.has(name),
  }));
  return { nodes, edges: [...known, ...possibleEdges([...open], names, known)] };
}

/** The edges that the graph lists, and those that only the run revealed. */
function knownEdges(graph: Graph, run?: Run): DiagramEdge[] {
  const edges = new Map<string, DiagramEdge>();
  for (const { from, to, kind, label } of graph.edges) {
    const id = edgeId({ from, to, kind });
    const labels = [...(edges.get(id)?.labels ?? []), label ?? displayName(to)];
    edges.set(id, { from, to, kind, labels });
  }
  for (const [id, edge] of edges) {
    const saysNothing = edge.labels.every((label) => label === displayName(edge.to));
    if (saysNothing) edges.set(id, { ...edge, labels: [] });
  }
  const taken = run && indexRun(run).edges;
  for (const [id, { from, to, kind }] of taken ?? []) {
    if (!edges.has(id)) edges.set(id, { from, to, kind, labels: [] });
    if (kind !== "send") continue;
    // A path map or `ends` that only announced this Send is the same arrow.
    for (const listed of ["conditional", "command"]) {
      const twin = edgeId({ from, to, kind: listed });
      if (!taken?.has(twin) && edges.get(twin)?.labels.length === 0) edges.delete(twin);
    }
  }
  return [...edges.values()];
}

/** From where the run stopped and, if no edge leads to END, from wherever another run might. */
function implicitEdges(graph: Graph, listed: DiagramEdge[], run?: Run): DiagramEdge[] {
  const stops = listed.some(({ to }) => to === END) ? [] : deadEnds(graph, listed);
  const sources = new Set([...stops, ...finalNodes(run?.steps.at(-1))]);
  return [...sources].map((from) => ({ from, to: END, kind: "implicit", labels: [] }));
}

/** With several open routers there is no telling whose a stranded node is, so none claims it. */
function possibleEdges(open: string[], names: string[], known: DiagramEdge[]): DiagramEdge[] {
  const [from] = open;
  if (from === undefined || open.length > 1) return [];
  const reached = new Set([START, ...known.map(({ to }) => to)]);
  return names
    .filter((name) => !reached.has(name))
    .map((to) => ({ from, to, kind: "possible", labels: [] }));
}
