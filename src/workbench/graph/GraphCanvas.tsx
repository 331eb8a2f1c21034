import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { EdgeLabel, EdgeLine } from "./EdgeLine.tsx";
import { at, endOf, sideOf } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { NodeBox } from "./NodeBox.tsx";
import type { Progress } from "./progress.ts";

/** Lit edges are drawn last, to lie over those they cross. */
const LAYERS = ["idle", "visited", "current"];

interface Props {
  layout: Layout;
  progress: Progress;
  /** The step's index. */
  beat?: number;
  label: string;
}

/** The picture, fitted to its frame. One too large to read when fitted scrolls with the run. */
export function GraphCanvas({ layout, progress, beat, label }: Props): JSX.Element {
  const { bounds, nodes } = layout;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current) centreCurrentNode(frame.current);
  }, [layout, beat]);
  const edges = layout.edges
    .map((edge) => ({ edge, state: progress.edge(edge.id) }))
    .sort((a, b) => LAYERS.indexOf(a.state) - LAYERS.indexOf(b.state));
  return (
    <div class="graph-frame" ref={frame} role="img" aria-label={label} tabIndex={0}>
      <svg
        viewBox={`${at(sideOf(bounds, -1), endOf(bounds, -1))} ${at(bounds.width, bounds.height)}`}
        style={{
          "--width": `${Math.ceil(bounds.width)}px`,
          "--height": `${Math.ceil(bounds.height)}px`,
        }}
      >
        {edges.map(({ edge, state }) => (
          <EdgeLine key={edge.id} edge={edge} state={state} beat={beat} />
        ))}
        {edges.map(
          ({ edge, state }) =>
            edge.caption.text && <EdgeLabel key={edge.id} edge={edge} state={state} />,
        )}
        {nodes.map((node) => (
          <NodeBox key={node.name} node={node} progress={progress.node(node.name)} />
        ))}
      </svg>
    </div>
  );
}

// Not scrollIntoView, which would also move the page.
function centreCurrentNode(frame: HTMLElement): void {
  const node = frame.querySelector('.graph-node:not([data-state="idle"], [data-state="visited"])');
  if (!node) return;
  const [inner, outer] = [node.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2,
    (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
  );
}
