import type { JSX } from "preact";
import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import type { Diagram } from "./diagram.ts";
import { EdgeStroke } from "./EdgeLine.tsx";
import type { Line } from "./geometry.ts";
import { Badge } from "./NodeBox.tsx";

const KINDS = [
  "fixed",
  "conditional",
  "command",
  "send",
  "join",
  "error",
  "call",
  "possible",
  "implicit",
] as const;

const SAMPLE: Line = {
  path: "M3 8H23",
  tail: { x: 3, y: 8 },
  tip: { x: 29, y: 8 },
  angle: 0,
  labelAt: { x: 16, y: 8 },
};

/** Names the kinds of edge in the picture. Screen readers get them from the outline instead. */
export function GraphLegend({ diagram, lang }: { diagram: Diagram; lang: Language }): JSX.Element {
  const text = graphText[lang];
  const present = KINDS.filter((kind) => diagram.edges.some((edge) => edge.kind === kind));
  return (
    <div class="graph-legend" aria-hidden="true">
      {present.map((kind) => (
        <span key={kind}>
          <svg width={31} height={16}>
            <g class="graph-edge" data-kind={kind}>
              <EdgeStroke kind={kind} line={SAMPLE} />
            </g>
          </svg>
          {text.kinds[kind]}
        </span>
      ))}
      {diagram.nodes.some(({ deferred }) => deferred) && (
        <span>
          <svg width={22} height={16} class="graph-node" data-deferred>
            <rect class="graph-node-box" x={1} y={2} width={20} height={12} rx={4} />
          </svg>
          {text.deferred}
        </span>
      )}
      {diagram.nodes.some(({ openRouter }) => openRouter) && (
        <span>
          <svg width={16} height={16}>
            <Badge x={8} y={8} text="?" />
          </svg>
          {text.openRouter}
        </span>
      )}
    </div>
  );
}
