import type { JSX } from "preact";
import { EdgeLabel, EdgeLine } from "./EdgeLine.tsx";
import type { Layout, PlacedNode } from "./layout.ts";
import { NodeBox, type NodeAttributes } from "./NodeBox.tsx";
import type { Progress } from "./progress.ts";

/** Lit edges are drawn last, to lie over those they cross. */
const LAYERS = ["idle", "visited", "waiting", "current"];

interface Props {
  layout: Layout;
  progress: Progress;
  /** The step's index. */
  beat?: number;
  nodeAttributes?: (node: PlacedNode, index: number) => NodeAttributes;
}

/** The edges, labels and nodes, for an `svg` to frame. */
export function GraphPicture({ layout, progress, beat, nodeAttributes }: Props): JSX.Element {
  const edges = layout.edges
    .map((edge) => ({ edge, state: progress.edge(edge.id) }))
    .sort((a, b) => LAYERS.indexOf(a.state) - LAYERS.indexOf(b.state));
  return (
    <>
      <g aria-hidden="true">
        {edges.map(({ edge, state }) => (
          <EdgeLine key={edge.id} edge={edge} state={state} beat={beat} />
        ))}
        {edges.map(
          ({ edge, state }) =>
            edge.caption.text && (
              <EdgeLabel
                key={edge.id}
                edge={edge}
                state={state}
                returned={progress.returned(edge.id)}
              />
            ),
        )}
      </g>
      {layout.nodes.map((node, index) => (
        <NodeBox
          key={node.name}
          node={node}
          progress={progress.node(node.name)}
          attributes={nodeAttributes?.(node, index)}
        />
      ))}
    </>
  );
}
