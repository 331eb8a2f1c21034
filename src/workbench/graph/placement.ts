import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from "@dagrejs/dagre";
import { edgeCaption, nodeCaption } from "./captions.ts";
import type { Diagram, DiagramEdge } from "./diagram.ts";
import type { Flow } from "./flow.ts";
import type { Box, Point, Side } from "./geometry.ts";
import { selfLoopWidth } from "./loop-lines.ts";

/** Where dagre put the nodes, and the way it found between them for each edge it was given. */
export interface Placement {
  readonly boxes: ReadonlyMap<string, Box>;
  readonly tracks: readonly Track[];
}

export interface Track {
  readonly edge: DiagramEdge;
  readonly from: Box;
  readonly to: Box;
  /** One point in each row, and in each gap between rows, that the edge passes. */
  readonly via: readonly Point[];
  readonly label?: Box;
}

export function place(diagram: Diagram, flow: Flow, edges: readonly DiagramEdge[]): Placement {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 18, edgesep: 14, ranksep: rowGap(edges) });
  // dagre keeps nodes in plain objects, where a name such as "constructor" is not safe.
  const ids = new Map(diagram.nodes.map(({ name }, index) => [name, `n${index}`]));
  const id = (name: string): string => ids.get(name) ?? "";
  for (const node of diagram.nodes) {
    const { width, height } = nodeCaption(node);
    const loops = diagram.edges.filter(({ from, to }) => from === node.name && to === from);
    const reserved = Math.max(0, ...loops.map(selfLoopWidth));
    graph.setNode(id(node.name), { width: width + 2 * reserved, height });
  }
  const labels = edges.map((edge, index) => {
    const { width, height } = edgeCaption(edge);
    const label: EdgeLabel = { width, height, labelpos: "c" };
    const [upper, lower] = flow.back.has(edge) ? [edge.to, edge.from] : [edge.from, edge.to];
    graph.setEdge(id(upper), id(lower), label, `e${index}`);
    return label;
  });
  for (const { from, to } of flow.anchors) graph.setEdge(id(from), id(to), {}, "anchor");
  layout(graph);

  const mirror = readingDirection(diagram.nodes.map(({ name }) => graph.node(id(name))));
  const boxes = new Map<string, Box>();
  for (const node of diagram.nodes) {
    const { x = 0, y = 0 } = graph.node(id(node.name));
    const { width, height } = nodeCaption(node);
    boxes.set(node.name, { x: mirror * x, y, width, height });
  }
  const tracks = edges.flatMap((edge, index): Track[] => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    const { points = [], x = 0, y = 0, width = 0, height = 0 } = labels[index] ?? {};
    const via = points.slice(1, -1).map((point) => ({ x: mirror * point.x, y: point.y }));
    if (flow.back.has(edge)) via.reverse();
    const label = width > 0 ? { x: mirror * x, y, width, height } : undefined;
    return from && to ? [{ edge, from, to, via, label }] : [];
  });
  return { boxes, tracks };
}

/** The wider edges fan out or in, the more height they need to do it gracefully. */
function rowGap(edges: readonly DiagramEdge[]): number {
  const fans = edges.flatMap(({ from, to }) => [
    edges.filter((other) => other.from === from).length,
    edges.filter((other) => other.to === to).length,
  ]);
  return 26 + 5 * Math.min(5, Math.max(1, ...fans));
}

/** dagre may set a row out last to first. Mirroring then puts it back in the program's order. */
function readingDirection(nodes: readonly NodeLabel[]): Side {
  const votes = nodes.map(({ x = 0, y }, index) => {
    const next = nodes.slice(index + 1).find((other) => other.y === y);
    return Math.sign((next?.x ?? x) - x);
  });
  return votes.reduce((sum, vote) => sum + vote, 0) < 0 ? -1 : 1;
}
