import type { JSX } from "preact";
import type { TemplateId } from "../../i18n/templates.ts";

/** Lines, and the nodes on them as `x,y` pairs, on a 48 by 48 grid. */
const SKETCHES: Record<TemplateId, { lines: string; nodes: string }> = {
  blank: { lines: "M24 9v30M20 9h8M20 39h8", nodes: "24,24" },
  branch: { lines: "M24 13 13 35M24 13l11 22", nodes: "24,13 13,35 35,35" },
  loop: { lines: "M17 8v32M17 24c24-24 24 24 3 3M21 32l-1-5 5-.5", nodes: "17,22" },
  "map-reduce": {
    lines: "M24 10 10 24l14 14 14-14zM24 10v28",
    nodes: "24,10 10,24 24,24 38,24 24,38",
  },
  tools: { lines: "M12 24c4-14 20-14 24 0-4 14-20 14-24 0", nodes: "12,24 36,24" },
  approval: { lines: "M24 10v7M24 31v7M21.5 21v6M26.5 21v6", nodes: "24,10 24,38" },
  subgraph: { lines: "M24 9v9M9 18h30v20H9zM17 28h14", nodes: "24,9 17,28 31,28" },
  functional: { lines: "M13 12v24h20M13 24h20", nodes: "13,12 34,24 34,36" },
};

/** A template's shape at a glance. */
export function TemplateSketch({ template }: { template: TemplateId }): JSX.Element {
  const { lines, nodes } = SKETCHES[template];
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d={lines} />
      {nodes.split(" ").map((node) => (
        <circle key={node} r="3.75" transform={`translate(${node})`} />
      ))}
    </svg>
  );
}
