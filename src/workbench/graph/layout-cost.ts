import type { Diagram } from "./diagram.ts";
import { flowOf } from "./flow.ts";

/** Layout finds a place for each node, and for each edge in each row that it passes. */
const MOST_PLACES = 800;

/** Whether layout would hold up the page, which cannot be stopped once it has begun. */
export function isSlowToLayOut(diagram: Diagram): boolean {
  const { nodes, edges } = diagram;
  if (nodes.length + edges.length > MOST_PLACES) return true;
  const { back, anchors } = flowOf(diagram);
  const links = [...edges.filter((edge) => !back.has(edge)), ...anchors];
  const rows = new Map<string, number>();
  function rowOf(name: string): number {
    if (!rows.has(name)) {
      rows.set(name, 0);
      const above = links.filter(({ to }) => to === name);
      rows.set(name, Math.max(0, ...above.map(({ from }) => rowOf(from) + 1)));
    }
    return rows.get(name) ?? 0;
  }
  const passed = [...edges, ...anchors].map(({ from, to }) => Math.abs(rowOf(to) - rowOf(from)));
  return passed.reduce((sum, count) => sum + count, nodes.length) > MOST_PLACES;
}
