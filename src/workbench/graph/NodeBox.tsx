import type { JSX } from "preact";
import type { Task } from "../../trace/model.ts";
import { displayName } from "../../trace/names.ts";
import { LINE_HEIGHT } from "./captions.ts";
import { isTerminal } from "./diagram.ts";
import { at } from "./geometry.ts";
import type { PlacedNode } from "./layout.ts";
import type { NodeProgress } from "./progress.ts";
import "./NodeBox.css";

const ICONS: Partial<Record<NodeProgress["state"], string>> = {
  failed: "M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6",
  paused: "M-1.9 -2.8V2.8M1.9 -2.8V2.8",
  waiting: "M-2.4 -3.4h4.8L-2.4 3.4h4.8z",
  running: "M-3.4 0h0M0 0h0M3.4 0h0",
};

/** `title` is both the tooltip and the accessible name. */
export type NodeAttributes = JSX.SVGAttributes<SVGGElement> & { title?: string };

/** A node, with its status at the top left, its visits at the top right and its tasks below them. */
export function NodeBox({
  node,
  progress,
  attributes: { title = displayName(node.name), ...attributes } = {},
}: {
  node: PlacedNode;
  progress: NodeProgress;
  attributes?: NodeAttributes;
}): JSX.Element {
  const { name, text, width, height } = node;
  const { state, visits } = progress;
  const tasks = progress.tasks.length;
  const [right, bottom] = [width / 2, height / 2];
  const outline = { x: -right, y: -bottom, width, height, rx: isTerminal(name) ? bottom : 8 };
  const icon = ICONS[state];
  return (
    <g
      class="graph-node"
      data-node={name}
      data-state={state}
      data-terminal={isTerminal(name) || undefined}
      data-deferred={node.deferred || undefined}
      transform={`translate(${at(node.x, node.y)})`}
      {...attributes}
    >
      <title>{title}</title>
      <rect class="graph-node-halo" {...outline} />
      {tasks > 2 && <rect class="graph-node-card" {...outline} transform="translate(6 6)" />}
      {tasks > 1 && <rect class="graph-node-card" {...outline} transform="translate(3 3)" />}
      <rect class="graph-node-box" {...outline} />
      {node.subgraph && (
        <path
          class="graph-node-ribs"
          d={`M${6 - right} ${-bottom}v${height}M${right - 6} ${-bottom}v${height}`}
        />
      )}
      {text.split("\n").map((line, index, { length }) => (
        <text y={(index - (length - 1) / 2) * LINE_HEIGHT}>{line}</text>
      ))}
      {tasks > 1 && <Pips tasks={progress.tasks} width={width} y={bottom - 4.5} />}
      {node.subgraph && (
        <g class="graph-opener" transform={`translate(${at(right, 0)})`}>
          <circle r={7.5} />
          <path d="M-1.2 -3L1.8 0L-1.2 3" />
        </g>
      )}
      {icon && (
        <g class="graph-status" transform={`translate(${at(1 - right, 1 - bottom)})`}>
          <circle r={8} />
          <path d={icon} />
        </g>
      )}
      {visits > 1 && <Badge x={right - 3} y={-bottom - 2} text={String(visits)} />}
      {tasks > 1 && <Badge x={right + 4} y={bottom + 3} text={`×${tasks}`} />}
      {node.openRouter && <Badge x={1 - right} y={bottom} text="?" />}
    </g>
  );
}

const PIP_PITCH = 7;

/** A dot for each task, as far as there is room: hollow until it is done. */
function Pips({
  tasks,
  width,
  y,
}: {
  tasks: readonly Task[];
  width: number;
  y: number;
}): JSX.Element {
  const shown = tasks.slice(0, Math.floor((width - 36) / PIP_PITCH));
  return (
    <g class="graph-pips">
      {shown.map(({ status }, index) => (
        <circle
          cx={(index - (shown.length - 1) / 2) * PIP_PITCH}
          cy={y}
          r={1.9}
          data-outcome={status}
        />
      ))}
    </g>
  );
}

/** Centred on `x` when round; longer text grows it leftward, clear of the edges beside a node. */
export function Badge({ x, y, text }: { x: number; y: number; text: string }): JSX.Element {
  const width = Math.max(15, text.length * 6 + 8);
  return (
    <g class="graph-badge" transform={`translate(${at(x - (width - 15) / 2, y)})`}>
      <rect x={-width / 2} y={-7.5} width={width} height={15} rx={7.5} />
      <text>{text}</text>
    </g>
  );
}
