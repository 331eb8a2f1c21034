import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { explorerText } from "../../../i18n/graph-explorer.ts";
import { graphText } from "../../../i18n/graph.ts";
import type { Language } from "../../../i18n/language.ts";
import { describeNode } from "../describe.ts";
import { GraphPicture } from "../GraphPicture.tsx";
import type { Layout } from "../layout.ts";
import type { Progress } from "../progress.ts";
import { GraphTool } from "./GraphTool.tsx";
import { ARROWS, inReadingOrder, neighbour } from "./neighbour.ts";
import { useCamera } from "./use-camera.ts";
import { useGestures } from "./use-gestures.ts";
import "./GraphStage.css";

const ZOOM_STEP = 1.3;
const PAN_STEP = 48;
const RESTING = ["idle", "visited", "waiting"];

interface Props {
  /** The same for every run of one graph, so that the camera stays put between them. */
  subject: string;
  layout: Layout;
  progress: Progress;
  beat?: number;
  selected?: string;
  lang: Language;
  onSelect: (node: string | undefined) => void;
  onOpen: (node: string) => void;
  onBack: () => void;
  /** What goes under the picture, before and after its own buttons. */
  legend: ComponentChildren;
  tools: ComponentChildren;
}

/** The picture under a camera. It is one tab stop: a list of nodes that the arrow keys walk. */
export function GraphStage(props: Props): JSX.Element {
  const { layout, progress, beat, selected, lang, onSelect, onOpen } = props;
  const text = explorerText[lang];
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, layout.bounds, props.subject);
  const gestures = useGestures(camera);
  const { nodes, bounds } = layout;
  const chosen = nodes.find(({ name }) => name === selected);
  const active = nodes.filter(({ name }) => !RESTING.includes(progress.node(name).state));
  const [current] = active;

  useLayoutEffect(() => camera.show(active), [current, beat]);
  useLayoutEffect(() => chosen && camera.show([chosen]), [chosen]);

  function actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const way = ARROWS[key];
    if (way && shiftKey) return () => camera.pan({ x: -way.x * PAN_STEP, y: -way.y * PAN_STEP });
    if (way)
      return () => onSelect((chosen ? neighbour(nodes, chosen, way) : (current ?? nodes[0]))?.name);
    if (key === "Home" || key === "End")
      return () => onSelect(inReadingOrder(nodes).at(key === "Home" ? 0 : -1)?.name);
    if (key === "+" || key === "=") return () => camera.zoom(ZOOM_STEP);
    if (key === "-") return () => camera.zoom(1 / ZOOM_STEP);
    if (key === "0") return camera.fit;
    if (key === "Backspace") return props.onBack;
    if (key === "Enter" && chosen) return () => (chosen.subgraph ? onOpen : onSelect)(chosen.name);
    return key === "Escape" && chosen ? () => onSelect(undefined) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  function onClick({ target }: MouseEvent): void {
    const node = (target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
    if (node !== undefined && (target as Element).closest(".graph-opener")) onOpen(node);
    else onSelect(node);
  }

  return (
    <>
      <div
        ref={frame}
        class="graph-stage"
        role="listbox"
        tabIndex={0}
        aria-label={graphText[lang].graph}
        aria-describedby={`${id}-keys`}
        aria-activedescendant={chosen && `${id}-${nodes.indexOf(chosen)}`}
        data-zoomed-in={camera.zoomedIn || undefined}
        onKeyDown={onKeyDown}
        onClick={onClick}
        {...gestures}
      >
        <svg
          role="none"
          viewBox={camera.viewBox}
          style={camera.measured ? undefined : { maxWidth: `${Math.ceil(bounds.width * 1.15)}px` }}
        >
          <GraphPicture
            layout={layout}
            progress={progress}
            beat={beat}
            nodeAttributes={(node, index) => ({
              id: `${id}-${index}`,
              role: "option",
              "aria-selected": node === chosen,
              title: describeNode(node, progress, lang),
            })}
          />
        </svg>
      </div>
      <span id={`${id}-keys`} hidden>
        {text.keys}
      </span>
      <div class="graph-footer">
        {props.legend}
        <div class="graph-tools">
          <GraphTool icon="minus" label={text.zoomOut} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
          <GraphTool icon="plus" label={text.zoomIn} onClick={() => camera.zoom(ZOOM_STEP)} />
          <GraphTool icon="fit" label={text.fit} onClick={camera.fit} />
          {props.tools}
        </div>
      </div>
    </>
  );
}
