import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "./Splitter.css";

const [MIN, MAX, KEY_STEP] = [15, 85, 4];

/**
 * The handle between the two panes of a flex container. It sets the container's `--split`, the
 * first pane's share; the container's styles give the initial share and the direction.
 */
export function Splitter({ label }: { label: string }): JSX.Element {
  const handle = useRef<HTMLDivElement>(null);
  const [{ share, inRow }, setLayout] = useState({ share: 50, inRow: false });
  // As an island of its own, the handle sits in a wrapper that has no box.
  const container = (): HTMLElement =>
    handle.current?.parentElement?.closest(":not(astro-island)") as HTMLElement;

  const measure = (): void => {
    const style = getComputedStyle(container());
    const share = Math.round(parseFloat(style.getPropertyValue("--split")));
    setLayout({ share, inRow: style.flexDirection === "row" });
  };
  const resize = (percent?: number): void => {
    const split = percent === undefined ? null : `${Math.min(MAX, Math.max(MIN, percent))}%`;
    container().style.setProperty("--split", split);
    measure();
  };

  useEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(container());
    return () => observer.disconnect();
  }, []);

  const onPointerMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = container().getBoundingClientRect();
    resize(100 * (inRow ? (event.clientX - left) / width : (event.clientY - top) / height));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [less, more] = inRow ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const targets = { [less]: share - KEY_STEP, [more]: share + KEY_STEP, Home: MIN, End: MAX };
    if (!(event.key in targets)) return;
    event.preventDefault();
    resize(targets[event.key]);
  };

  return (
    <div
      ref={handle}
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={inRow ? "vertical" : "horizontal"}
      aria-valuemin={MIN}
      aria-valuemax={MAX}
      aria-valuenow={share}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
      onDblClick={() => resize()}
    />
  );
}
