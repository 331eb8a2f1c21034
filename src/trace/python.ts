import type { Graph, Location } from "./events.ts";

/** The language in which values are written out. */
export type Notation = "typescript" | "python";

/** A trace does not name its language, but its places do. */
export function isInPython(location: Location | undefined): boolean {
  return location?.file.endsWith(".py") ?? false;
}

export function isPythonGraph({ nodes }: Graph): boolean {
  return nodes.some(({ location }) => isInPython(location));
}

export function notationOf(graph: Graph | undefined): Notation {
  return graph && isPythonGraph(graph) ? "python" : "typescript";
}
