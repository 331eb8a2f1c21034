import type { Point } from "../geometry.ts";

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Up and down go to the nearest node of the next row. Left and right go in reading order, on into
 * the next row, so that they pass every node.
 */
export function neighbour<Node extends Point>(
  nodes: readonly Node[],
  from: Node,
  way: Point,
): Node {
  const ordered = inReadingOrder(nodes);
  if (way.x !== 0) return ordered[ordered.indexOf(from) + way.x] ?? from;
  const [nearest] = ordered
    .filter(({ y }) => (y - from.y) * way.y > 0)
    .sort((a, b) => (a.y - b.y) * way.y || Math.abs(a.x - from.x) - Math.abs(b.x - from.x));
  return nearest ?? from;
}

export function inReadingOrder<Node extends Point>(nodes: readonly Node[]): Node[] {
  return nodes.toSorted((a, b) => a.y - b.y || a.x - b.x);
}
