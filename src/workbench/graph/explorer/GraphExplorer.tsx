import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explorerText } from "../../../i18n/graph-explorer.ts";
import type { Language } from "../../../i18n/language.ts";
import type { Graph } from "../../../trace/events.ts";
import type { Run } from "../../../trace/model.ts";
import type { Desk } from "../../stores/desk.ts";
import { diagramOf, isTerminal } from "../diagram.ts";
import { GraphLegend } from "../GraphLegend.tsx";
import { GraphOutline } from "../GraphOutline.tsx";
import { isSlowToLayOut } from "../layout-cost.ts";
import { layoutOf } from "../layout.ts";
import { progressAt } from "../progress.ts";
import { Breadcrumb } from "./Breadcrumb.tsx";
import { GraphStage } from "./GraphStage.tsx";
import { GraphTool } from "./GraphTool.tsx";
import { NodeDetails } from "./NodeDetails.tsx";
import { latestTasks } from "./subgraphs.ts";
import { useNodeCode } from "./use-node-code.ts";
import { useTrail } from "./use-trail.ts";
import "../GraphView.css";
import "./GraphExplorer.css";

interface Props {
  desk: Desk;
  graph: Graph;
  lang: Language;
}

/** The workbench's graph: it pans and zooms, shows a node's code and tasks, and opens subgraphs. */
export function GraphExplorer({ desk, graph: cursorGraph, lang }: Props): JSX.Element {
  const text = explorerText[lang];
  const trail = useTrail(desk.cursor, cursorGraph);
  const { graph, step, opened } = trail;
  const root = useRef<HTMLDivElement>(null);
  const [enlarged, setEnlarged] = useState(false);
  const [selection, setSelection] = useState<{ graph: Graph; node?: string }>();
  const [insistedAt, setInsistedAt] = useState<Desk>();
  // Whatever points at a line of code needs the editor back.
  useEffect(() => desk.revealed.subscribe((place) => place && setEnlarged(false)), [desk]);

  const diagram = diagramOf(graph, step?.run);
  const progress = progressAt(step);
  const node =
    selection?.graph === graph
      ? diagram.nodes.find(({ name }) => name === selection.node)
      : undefined;
  const source =
    node && !isTerminal(node.name)
      ? (graph.nodes.find(({ name }) => name === node.name) ?? { name: node.name })
      : undefined;
  // Enlarging hides the editor, which then cannot scroll.
  const codeIsMissing = useNodeCode(desk, source, [selection, enlarged]);

  /** The button that was pressed is about to go. */
  const keepFocus = (): void =>
    root.current?.querySelector<HTMLElement>(".graph-stage")?.focus({ preventScroll: true });

  useEffect(() => insistedAt && keepFocus(), [insistedAt]);

  function open(name: string, run?: Run): void {
    keepFocus();
    trail.open(name, run);
  }

  function goTo(depth: number): void {
    if (depth < 0) return;
    keepFocus();
    setSelection({ graph: trail.backTo(depth), node: opened[depth] });
  }

  if (insistedAt !== desk && isSlowToLayOut(diagram)) {
    return (
      <p class="notice" data-graph-held>
        <span>
          {text.large(
            diagram.nodes.filter(({ name }) => !isTerminal(name)).length,
            diagram.edges.length,
          )}
        </span>
        <button type="button" class="button" onClick={() => setInsistedAt(desk)}>
          {text.drawAnyway}
        </button>
      </p>
    );
  }

  return (
    <div
      ref={root}
      class="graph-view graph-explorer"
      data-graph-enlarged={enlarged || undefined}
      onKeyDown={({ key }) => key === "Escape" && setEnlarged(false)}
    >
      {opened.length > 0 && (
        <Breadcrumb
          names={[trail.outermost.name ?? text.outermost, ...opened]}
          hasRun={step !== undefined}
          lang={lang}
          onGoTo={goTo}
        />
      )}
      <GraphStage
        subject={JSON.stringify(graph.nodes.map(({ name }) => name))}
        layout={layoutOf(diagram)}
        progress={progress}
        beat={step?.index}
        selected={node?.name}
        lang={lang}
        onSelect={(name) => setSelection({ graph, node: name })}
        onOpen={open}
        onBack={() => goTo(opened.length - 1)}
        legend={<GraphLegend diagram={diagram} lang={lang} />}
        tools={
          <GraphTool
            icon={enlarged ? "shrink" : "enlarge"}
            label={enlarged ? text.shrink : text.enlarge}
            onClick={() => setEnlarged(!enlarged)}
          />
        }
      />
      {node && (
        <NodeDetails
          key={node.name}
          node={node}
          tasks={latestTasks(node.name, step)}
          waitsFor={progress.node(node.name).waitsFor}
          codeIsMissing={codeIsMissing}
          lang={lang}
          onOpen={(subRun) => open(node.name, subRun)}
        />
      )}
      <GraphOutline diagram={diagram} progress={progress} lang={lang} />
    </div>
  );
}
