import type { DiagramEdge } from "./diagram.ts";
import type { Box } from "./geometry.ts";
import { selfLoop, sideLoop, underLoop, type Loop, type Obstacles } from "./loop-lines.ts";

/** A node with this many ways back to it, such as a supervisor, has them gathered into one. */
const HUB = 3;

/** Finds each back edge a way around the placed nodes. Those that have none are left out. */
export function routeLoops(
  edges: readonly DiagramEdge[],
  boxes: ReadonlyMap<string, Box>,
  obstacles: Obstacles,
): Map<DiagramEdge, Loop> {
  const shortestFirst = edges
    .flatMap((edge) => {
      const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
      return from && to ? { edge, from, to } : [];
    })
    .sort((a, b) => a.from.y - a.to.y - (b.from.y - b.to.y));
  const loops = new Map<DiagramEdge, Loop>();

  function route(edge: DiagramEdge, from: Box, to: Box): Loop | undefined {
    const earlier = [...loops].filter(([other]) => other.to === edge.to);
    if (from === to) return selfLoop(edge, from, earlier.length > 0 ? -1 : 1);
    const siblings = edges.filter((other) => other.to === edge.to && other.from !== other.to);
    const shared = siblings.length >= HUB;
    const others = [...loops].filter(([other]) => !shared || !siblings.includes(other));
    const around = {
      ...obstacles,
      solid: [...obstacles.solid, ...others.map(([, { room }]) => room)],
    };
    if (!shared) return sideLoop(edge, from, to, around);
    // Different kinds or labels on a shared line could not be told apart.
    const plain = siblings.every(({ kind, labels }) => kind === edge.kind && labels.length === 0);
    return plain ? underLoop(from, to, around) : undefined;
  }

  for (const { edge, from, to } of shortestFirst) {
    const loop = route(edge, from, to);
    if (loop) loops.set(edge, loop);
  }
  return loops;
}
