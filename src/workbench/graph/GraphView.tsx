import type { JSX } from "preact";
import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import type { Graph } from "../../trace/events.ts";
import type { Step } from "../../trace/model.ts";
import { diagramOf } from "./diagram.ts";
import { GraphCanvas } from "./GraphCanvas.tsx";
import { GraphLegend } from "./GraphLegend.tsx";
import { GraphOutline } from "./GraphOutline.tsx";
import type { Layout } from "./layout.ts";
import { progressAt } from "./progress.ts";
import "./GraphView.css";

interface Props {
  graph: Graph;
  /** A step of one of the graph's runs. Without one, nothing is lit. */
  step?: Step;
  /** From the build, since laying a graph out would be the page's longest task. */
  layout: Layout;
  lang: Language;
}

/** A graph, with how far a run had come at one step. It fills its container. */
export function GraphView({ graph, step, layout, lang }: Props): JSX.Element {
  const diagram = diagramOf(graph, step?.run);
  const progress = progressAt(step);
  return (
    <div class="graph-view">
      <GraphCanvas
        layout={layout}
        progress={progress}
        beat={step?.index}
        label={graphText[lang].graph}
      />
      <GraphLegend diagram={diagram} lang={lang} />
      <GraphOutline diagram={diagram} progress={progress} lang={lang} />
    </div>
  );
}
