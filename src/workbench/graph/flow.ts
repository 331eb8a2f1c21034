import { END, START } from "../../trace/names.ts";
import type { Diagram, DiagramEdge } from "./diagram.ts";

export type Link = Pick<DiagramEdge, "from" | "to">;

/** Which way a diagram reads, from START downward. */
export interface Flow {
  /** The edges that close a loop, those from a node to itself included. */
  readonly back: ReadonlySet<DiagramEdge>;
  /** Unseen links that keep stranded nodes below START, and END below everything. */
  readonly anchors: readonly Link[];
}

export function flowOf({ nodes, edges }: Diagram): Flow {
  const back = new Set<DiagramEdge>();
  const anchors: Link[] = [];
  const seen = new Set<string>();
  const ancestors = new Set<string>();
  function walk(name: string): void {
    seen.add(name);
    ancestors.add(name);
    const leaving = edges.filter(({ from }) => from === name);
    for (const edge of leaving) {
      if (ancestors.has(edge.to)) back.add(edge);
      else if (!seen.has(edge.to)) walk(edge.to);
    }
    ancestors.delete(name);
  }
  const entry = nodes[0]?.name ?? START;
  walk(entry);
  for (const { name } of nodes) {
    if (seen.has(name) || name === END) continue;
    const router = nodes.findLast((node) => node.openRouter && seen.has(node.name));
    anchors.push({ from: router?.name ?? entry, to: name });
    // What leads from here to a node already placed may close a loop through the anchor.
    const placed = new Set(seen);
    walk(name);
    for (const edge of edges) {
      if (!placed.has(edge.from) && placed.has(edge.to) && edge.to !== END) back.add(edge);
    }
  }
  if (nodes.at(-1)?.name === END && !edges.some(({ to }) => to === END)) {
    const leadOn = new Set([...edges.filter((e) => !back.has(e)), ...anchors].map((e) => e.from));
    const last = nodes.filter(({ name }) => name !== END && !leadOn.has(name));
    anchors.push(...last.map(({ name }) => ({ from: name, to: END })));
  }
  return { back, anchors };
}
