import type { JSX } from "preact";
import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import type { Step } from "../../trace/model.ts";
import { diagramOf } from "../../workbench/graph/diagram.ts";
import { confined, showing, viewBoxOf } from "../../workbench/graph/explorer/camera.ts";
import { GraphPicture } from "../../workbench/graph/GraphPicture.tsx";
import { layoutOf } from "../../workbench/graph/layout.ts";
import { progressAt } from "../../workbench/graph/progress.ts";
import "../../workbench/graph/GraphView.css";
import "./RunGraph.css";

const HEIGHT = 720;
const WIDTH = { least: 460, most: 690 };
/** At the least, the smallest label is 18 px. */
const SCALE = { least: 1.5, most: 2.3 };

const clamp = (value: number, { least, most }: typeof WIDTH): number =>
  Math.max(least, Math.min(most, value));

/** A graph too wide or tall for the least scale is drawn at it, and follows the step. */
export function RunGraph({ step, lang }: { step: Step; lang: Language }): JSX.Element {
  const layout = layoutOf(diagramOf(step.run.graph, step.run));
  const { bounds } = layout;
  const scale = clamp(
    Math.min((WIDTH.most - 120) / bounds.width, (HEIGHT - 60) / bounds.height),
    SCALE,
  );
  const pane = { width: clamp(bounds.width * scale, WIDTH), height: HEIGHT };
  const running = layout.nodes.filter(({ name }) => step.tasks.some(({ node }) => node === name));
  const top = confined({ x: bounds.x, y: -Infinity, scale }, bounds, pane);
  return (
    <div class="slide-graph">
      <div class="graph-view">
        <svg
          {...pane}
          viewBox={viewBoxOf(showing(top, running, bounds, pane), pane)}
          role="img"
          aria-label={graphText[lang].graph}
        >
          <GraphPicture layout={layout} progress={progressAt(step)} beat={step.index} />
        </svg>
      </div>
    </div>
  );
}
