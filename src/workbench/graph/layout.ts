import { edgeId } from "../../trace/taken-edges.ts";
import { edgeCaption, nodeCaption, type Caption } from "./captions.ts";
import type { Diagram, DiagramEdge, DiagramNode } from "./diagram.ts";
import { flowOf, type Flow } from "./flow.ts";
import { boundsOf, type Box, type Line } from "./geometry.ts";
import { selfLoop, sideLoop } from "./loop-lines.ts";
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
const CACHE_SIZE = 32;
const cache = new Map<string, Layout>();

/** Cached by shape, so another run of the same graph is not laid out again. */
export function layoutOf(diagram: Diagram): Layout {
  const shape = JSON.stringify(diagram);
  const known = cache.get(shape);
  if (known) return known;
  const flow = flowOf(diagram);
  const layout = arrange(diagram, flow, loneLoops(flow));
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(shape, layout);
  return layout;
}

/** Many ways back to one node, as to a supervisor, read better beside the ways out. */
function loneLoops({ back }: Flow): DiagramEdge[] {
  const loops = [...back].filter(({ from, to }) => from !== to);
  return loops.filter(({ to }) => loops.filter((other) => other.to === to).length <= 2);
}

/** Draws the loops in `aside` around the rest. Those that find no room there go to dagre. */
function arrange(diagram: Diagram, flow: Flow, aside: readonly DiagramEdge[]): Layout {
  const tracked = diagram.edges.filter((edge) => edge.from !== edge.to && !aside.includes(edge));
  const placement = place(diagram, flow, tracked);
  const { boxes, tracks } = placement;
  const lines = trackLines(placement);
  const solid = [...boxes.values(), ...tracks.flatMap(({ label }) => label ?? [])];
  const crossable = tracks.flatMap(({ via }) => via.map((p) => ({ ...p, width: 0, height: 0 })));

  const loops = [...diagram.edges.filter(({ from, to }) => from === to), ...aside]
    .flatMap((edge) => {
      const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
      return from && to ? { edge, from, to } : [];
    })
    .sort((a, b) => a.from.y - a.to.y - (b.from.y - b.to.y));
  const looped = new Set<Box>();
  const blocked: DiagramEdge[] = [];
  for (const { edge, from, to } of loops) {
    const loop =
      from === to
        ? selfLoop(edge, from, looped.has(from) ? -1 : 1)
        : sideLoop(edge, from, to, { solid, crossable });
    if (from === to) looped.add(from);
    if (loop) {
      lines.set(edge, loop.line);
      solid.push(loop.room);
    } else blocked.push(edge);
  }
  if (blocked.length > 0) {
    return arrange(
      diagram,
      flow,
      aside.filter((edge) => !blocked.includes(edge)),
    );
  }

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
    bounds: boundsOf([...solid, ...crossable], MARGIN),
  };
}
