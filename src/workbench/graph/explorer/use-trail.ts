import { useState } from "preact/hooks";
import type { Graph } from "../../../trace/events.ts";
import type { Run, Step } from "../../../trace/model.ts";
import type { Cursor } from "../../stores/cursor.ts";
import { enclosingTasks, innerGraph, latestTasks } from "./subgraphs.ts";

/** Subgraphs that were opened before they ran. Moving the cursor leaves them. */
interface Preview {
  readonly from?: Step;
  readonly path: readonly { readonly node: string; readonly graph: Graph }[];
}

/** The way from the program's graph down to the subgraph on show. */
export interface Trail {
  readonly graph: Graph;
  /** Absent if that graph has not run. */
  readonly step?: Step;
  readonly outermost: Graph;
  /** The nodes that were opened, outermost first. */
  readonly opened: readonly string[];
  open(node: string, run?: Run): void;
  /** Returns the graph at that depth, where 0 is the outermost. */
  backTo(depth: number): Graph;
}

export function useTrail(cursor: Cursor, cursorGraph: Graph): Trail {
  const { trace, run, step: from } = cursor.position.value;
  const [preview, setPreview] = useState<Preview>();
  const path = preview && preview.from === from ? preview.path : [];
  if (preview && path.length === 0) setPreview(undefined);
  const graph = path.at(-1)?.graph ?? cursorGraph;
  const step = path.length > 0 ? undefined : from;
  const parents = enclosingTasks(run?.parent);

  return {
    graph,
    step,
    outermost: parents[0]?.step.run.graph ?? cursorGraph,
    opened: [...parents, ...path].map(({ node }) => node),
    open(node, chosen = latestTasks(node, step).flatMap((task) => task.subgraphRuns)[0]) {
      if (chosen) return cursor.select(chosen);
      cursor.pause();
      const inner = innerGraph(node, graph, trace, step);
      if (inner) setPreview({ from, path: [...path, { node, graph: inner }] });
    },
    backTo(depth) {
      const left = parents[depth]?.step;
      const kept = path.slice(0, Math.max(0, depth - parents.length));
      setPreview({ from, path: kept });
      if (left) cursor.select(left.run, left.index);
      return left?.run.graph ?? kept.at(-1)?.graph ?? cursorGraph;
    },
  };
}
