import type { Graph, Location } from "./events.ts";

/** A trace does not name its language, but its places do. */
export function isInPython(location: Location | undefined): boolean {
  return location?.file.endsWith(".py") ?? false;
}

export function isPythonGraph({ nodes }: Graph): boolean {
  return nodes.some(({ location }) => isInPython(location));
}
