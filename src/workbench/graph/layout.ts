import { edgeId } from "../../trace/taken-edges.ts";
import { edgeCaption, nodeCaption, type Caption } from "./captions.ts";
import type { Diagram, DiagramEdge, DiagramNode } from "./diagram.ts";
import { flowOf, type Flow } from "./flow.ts";
import { boundsOf, type Box, type Line } from "./geometry.ts";
import { routeLoops } from "./route-loops.ts";
import { place } from "./placement.ts";
import { trackLines } from "./track-lines.ts";

export interface Layout {
  readonly nodes: readonly PlacedNode[];
  readonly edges: readonly PlacedEdge[];
  readonly bounds: Box;
}

export interface PlacedNode extends DiagramNode, Box, Caption {}

export interface PlacedEdge extends DiagramEdge, Line {
  readonly id: string;
  readonly caption: Caption;
}

const MARGIN = 14;
const NARROW_PANE = 380;
const CACHE_SIZE = 32;
const cache = new Map<string, Layout>();

/** Cached by shape, so another run of the same graph is not laid out again. */
export function layoutOf(diagram: Diagram): Layout {
  const shape = JSON.stringify(diagram);
  const known = cache.get(shape);
  if (known) return known;
  const flow = flowOf(diagram);
  const loops = [...flow.back].filter(({ from, to }) => from !== to);
  let layout = arrange(diagram, flow, loops);
  if (layout.bounds.width > Math.max(NARROW_PANE, layout.bounds.height)) {
    const nodes = diagram.nodes.map((node) => ({ ...node, wraps: true }));
    layout = arrange({ ...diagram, nodes }, flow, loops);
  }
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(shape, layout);
  return layout;
}

/** Draws the loops in `aside` around the rest. Those that find no room there go to dagre. */
function arrange(diagram: Diagram, flow: Flow, aside: readonly DiagramEdge[]): Layout {
  const tracked = diagram.edges.filter((edge) => edge.from !== edge.to && !aside.includes(edge));
  const placement = place(diagram, flow, tracked);
  const { boxes, tracks } = placement;
  const solid = [...boxes.values(), ...tracks.flatMap(({ label }) => label ?? [])];
  const crossable = tracks.flatMap(({ via }) => via.map((p) => ({ ...p, width: 0, height: 0 })));
  const selfEdges = diagram.edges.filter(({ from, to }) => from === to);
  const loops = routeLoops([...selfEdges, ...aside], boxes, { solid, crossable });
  if (aside.some((edge) => !loops.has(edge))) {
    return arrange(
      diagram,
      flow,
      aside.filter((edge) => loops.has(edge)),
    );
  }

  const lines = trackLines(placement);
  for (const [edge, { line }] of loops) lines.set(edge, line);
  const rooms = [...loops.values()].map(({ room }) => room);
  return {
    nodes: diagram.nodes.flatMap((node) => {
      const box = boxes.get(node.name);
      return box ? { ...node, ...nodeCaption(node), ...box } : [];
    }),
    edges: [...lines].map(([edge, line]) => ({
      ...edge,
      ...line,
      id: edgeId(edge),
      caption: edgeCaption(edge),
    })),
    bounds: boundsOf([...solid, ...crossable, ...rooms], MARGIN),
  };
}
