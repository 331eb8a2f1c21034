import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { explorerText } from "../../../i18n/graph-explorer.ts";
import type { Language } from "../../../i18n/language.ts";
import type { Graph } from "../../../trace/events.ts";
import type { Run, Step } from "../../../trace/model.ts";
import type { Desk } from "../../stores/desk.ts";
import { diagramOf, isTerminal } from "../diagram.ts";
import { GraphLegend } from "../GraphLegend.tsx";
import { GraphOutline } from "../GraphOutline.tsx";
import { layoutOf } from "../layout.ts";
import { progressAt } from "../progress.ts";
import { Breadcrumb } from "./Breadcrumb.tsx";
import { GraphStage } from "./GraphStage.tsx";
import { GraphTool } from "./GraphTool.tsx";
import { NodeDetails } from "./NodeDetails.tsx";
import { enclosingTasks, innerGraph, latestTasks } from "./subgraphs.ts";
import { useNodeCode } from "./use-node-code.ts";
import "../GraphView.css";
import "./GraphExplorer.css";

/** Subgraphs that were opened before they ran. Moving the cursor leaves them. */
interface Preview {
  readonly from?: Step;
  readonly path: readonly { readonly node: string; readonly graph: Graph }[];
}

interface Props {
  desk: Desk;
  graph: Graph;
  lang: Language;
}

/** The workbench's graph: it pans and zooms, shows a node's code and tasks, and opens subgraphs. */
export function GraphExplorer({ desk, graph: cursorGraph, lang }: Props): JSX.Element {
  const text = explorerText[lang];
  const { cursor } = desk;
  const { trace, run, step: cursorStep } = cursor.position.value;
  const root = useRef<HTMLDivElement>(null);
  const [enlarged, setEnlarged] = useState(false);
  const [selection, setSelection] = useState<{ graph: Graph; node?: string }>();
  const [preview, setPreview] = useState<Preview>();
  const path = preview && preview.from === cursorStep ? preview.path : [];
  if (preview && path.length === 0) setPreview(undefined);

  const graph = path.at(-1)?.graph ?? cursorGraph;
  const step = path.length > 0 ? undefined : cursorStep;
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

  const parents = enclosingTasks(run?.parent);
  const inner = [...parents, ...path].map(({ node }) => node);
  const outermost = parents[0]?.step.run.graph ?? cursorGraph;
  /** The button that was pressed is about to go. */
  const keepFocus = (): void =>
    root.current?.querySelector<HTMLElement>(".graph-stage")?.focus({ preventScroll: true });

  function open(name: string, chosen?: Run): void {
    const subRun = chosen ?? latestTasks(name, step).flatMap((task) => task.subgraphRuns)[0];
    const topology = innerGraph(name, graph, trace, step);
    keepFocus();
    cursor.pause();
    if (subRun) cursor.select(subRun);
    else if (topology)
      setPreview({ from: cursorStep, path: [...path, { node: name, graph: topology }] });
  }

  function goTo(depth: number): void {
    if (depth < 0) return;
    const task = parents[depth];
    const kept = path.slice(0, Math.max(0, depth - parents.length));
    keepFocus();
    setPreview({ from: cursorStep, path: kept });
    setSelection({
      graph: task?.step.run.graph ?? kept.at(-1)?.graph ?? cursorGraph,
      node: inner[depth],
    });
    if (task) cursor.select(task.step.run, task.step.index);
  }

  return (
    <div
      ref={root}
      class="graph-view graph-explorer"
      data-graph-enlarged={enlarged || undefined}
      onKeyDown={({ key }) => key === "Escape" && setEnlarged(false)}
    >
      {inner.length > 0 && (
        <Breadcrumb
          names={[outermost.name ?? text.outermost, ...inner]}
          hasRun={path.length === 0}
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
        onBack={() => goTo(inner.length - 1)}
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
