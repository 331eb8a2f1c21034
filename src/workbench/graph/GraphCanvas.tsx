import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { at, endOf, sideOf } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { GraphPicture } from "./GraphPicture.tsx";
import type { Progress } from "./progress.ts";

interface Props {
  layout: Layout;
  progress: Progress;
  /** The step's index. */
  beat?: number;
  label: string;
}

/** The picture, fitted to its frame. One too large to read when fitted scrolls with the run. */
export function GraphCanvas({ layout, progress, beat, label }: Props): JSX.Element {
  const { bounds } = layout;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current) centreCurrentNode(frame.current);
  }, [layout, beat]);
  return (
    <div class="graph-frame" ref={frame} role="img" aria-label={label} tabIndex={0}>
      <svg
        viewBox={`${at(sideOf(bounds, -1), endOf(bounds, -1))} ${at(bounds.width, bounds.height)}`}
        style={{
          "--width": `${Math.ceil(bounds.width)}px`,
          "--height": `${Math.ceil(bounds.height)}px`,
        }}
      >
        <GraphPicture layout={layout} progress={progress} beat={beat} />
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
