import type { Program } from "../../engine/program.ts";
import type { GraphNode } from "../../trace/events.ts";
import { handledNode } from "../../trace/names.ts";
import { relocated } from "./relocated.ts";
import type { Lines, Syntax } from "./syntax.ts";

export type Wanted = Pick<GraphNode, "name" | "location" | "functionName">;

/** A place where the program makes a node. `name` is absent where it is computed. */
export interface Addition {
  readonly name?: string;
  readonly at: Lines;
  readonly action?: Syntax;
  readonly handler?: Syntax;
}

interface Found {
  /** What the program gave as the node's function. */
  readonly action?: Syntax;
  /** Where the node was made, to show if its function cannot be found. */
  readonly at?: Lines;
}

/** Picks the addition that made a node: by its name, or else by where `recorded` made it. */
export function findAddition(
  node: Wanted,
  additions: readonly Addition[],
  program: Program,
  recorded: Program,
): Found {
  const place = node.location && relocated(node.location, program, recorded);
  const near = place ?? node.location;
  const distance = ({ at }: Addition): number =>
    at.file === near?.file ? Math.abs(at.first - near.line) : Number.MAX_SAFE_INTEGER;
  const nearest = additions.toSorted((a, b) => distance(a) - distance(b));
  const handled = handledNode(node.name);
  const computed = nearest.find((one) => place && one.name === undefined && distance(one) === 0);
  const named = nearest.find(({ name }) => name === (handled ?? node.name));
  const addition = named && (!computed || distance(named) === 0) ? named : computed;
  return {
    action: handled === undefined ? addition?.action : addition?.handler,
    at: addition?.at ?? (place && { file: place.file, first: place.line, last: place.line }),
  };
}
