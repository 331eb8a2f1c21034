import type { JSX } from "preact";
import { LINE_HEIGHT } from "./captions.ts";
import type { DiagramEdge } from "./diagram.ts";
import { at, type Line } from "./geometry.ts";
import type { PlacedEdge } from "./layout.ts";
import type { EdgeState } from "./progress.ts";
import "./EdgeLine.css";

const ARROWHEAD = "M0 0L-7 -3.6Q-5.8 0 -7 3.6Z";
const JOIN_BAR = "M-10.5 -7V7";

/** One edge's stroke and arrowhead. Each kind has its own pattern, in the graph and in the legend. */
export function EdgeStroke({ kind, line }: { kind: DiagramEdge["kind"]; line: Line }): JSX.Element {
  const { path, tail, tip, angle, dashOffset } = line;
  return (
    <>
      <path class="graph-edge-line" d={path} stroke-dashoffset={dashOffset} />
      {kind === "send" && <path class="graph-edge-core" d={path} />}
      {kind === "command" && <circle class="graph-edge-head" cx={tail.x} cy={tail.y} r={2.8} />}
      <g transform={`translate(${at(tip.x, tip.y)}) rotate(${angle})`}>
        <path class="graph-edge-head" d={ARROWHEAD} />
        {kind === "join" && <path class="graph-edge-bar" d={JOIN_BAR} />}
      </g>
    </>
  );
}

interface Props {
  edge: PlacedEdge;
  state: EdgeState;
}

/** The pulse plays again whenever `beat` changes, as when a loop takes one edge twice running. */
export function EdgeLine({ edge, state, beat }: Props & { beat?: number }): JSX.Element {
  const { from, to, kind, path } = edge;
  return (
    <g class="graph-edge" data-from={from} data-to={to} data-kind={kind} data-state={state}>
      {state === "current" && <path key={beat} class="graph-edge-pulse" d={path} pathLength={1} />}
      <EdgeStroke kind={kind} line={edge} />
    </g>
  );
}

/** Of an edge's several labels, only those that the router `returned` are lit. */
export function EdgeLabel({
  edge,
  state,
  returned,
}: Props & { returned: readonly string[] }): JSX.Element {
  const { text, width, height } = edge.caption;
  const lines = text.split("\n");
  const isLit = (index: number): boolean =>
    state === "current" &&
    (edge.labels.length === 1 ||
      edge.labels
        .slice(index, index === lines.length - 1 ? undefined : index + 1)
        .some((label) => returned.includes(label)));
  return (
    <g
      class="graph-label"
      data-state={state}
      transform={`translate(${at(edge.labelAt.x, edge.labelAt.y)})`}
    >
      <title>{edge.labels.join(" | ")}</title>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={5} />
      {lines.map((line, index) => (
        <text
          y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}
          data-returned={isLit(index) || undefined}
        >
          {line}
        </text>
      ))}
    </g>
  );
}
