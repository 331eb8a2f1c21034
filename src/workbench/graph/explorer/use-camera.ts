import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point } from "../geometry.ts";
import {
  fitted,
  opening,
  panned,
  showing,
  viewBoxOf,
  zoomed,
  type Camera,
  type Size,
} from "./camera.ts";

export interface CameraControls {
  /** Until the pane has been measured, it frames the whole picture. */
  readonly viewBox: string;
  readonly measured: boolean;
  /** Whether the learner has zoomed in past the whole picture. */
  readonly zoomedIn: boolean;
  pan(by: Point): void;
  zoom(factor: number, about?: Point): void;
  fit(): void;
  show(targets: readonly Box[]): void;
}

interface View {
  readonly subject: string;
  readonly pane: Size;
  readonly camera: Camera;
  /** What a change in the pane's size keeps to. */
  readonly mode: "opening" | "fitted" | "free";
}

/**
 * The camera on a picture with these bounds, in a frame of whatever size it comes to have.
 * It starts afresh when the `subject` changes.
 */
export function useCamera(
  frame: RefObject<HTMLElement>,
  bounds: Box,
  subject: string,
): CameraControls {
  const [view, setView] = useState<View>();
  const latestTargets = useRef<readonly Box[]>([]);
  const change = (next: (view: View) => Partial<View>): void =>
    setView((old) => old && { ...old, ...next(old) });

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    function reframe(): void {
      const pane = { width: element?.clientWidth ?? 0, height: element?.clientHeight ?? 0 };
      if (pane.width === 0 || pane.height === 0) return;
      setView((old) => {
        const mode = old?.subject === subject ? old.mode : "opening";
        const start =
          old && mode === "free"
            ? old.camera
            : (mode === "fitted" ? fitted : opening)(bounds, pane);
        return {
          subject,
          pane,
          mode,
          camera: showing(start, latestTargets.current, bounds, pane),
        };
      });
    }
    reframe();
    const observer = new ResizeObserver(reframe);
    observer.observe(element);
    return () => observer.disconnect();
  }, [bounds, subject]);

  return {
    viewBox: view ? viewBoxOf(view.camera, view.pane) : viewBoxOf({ ...bounds, scale: 1 }, bounds),
    measured: view !== undefined,
    zoomedIn: view?.mode === "free" && view.camera.scale > fitted(bounds, view.pane).scale,
    pan: (by) => change(({ camera }) => ({ mode: "free", camera: panned(camera, by, bounds) })),
    zoom: (factor, about = { x: 0, y: 0 }) =>
      change(({ camera, pane }) => ({
        mode: "free",
        camera: zoomed(camera, factor, about, bounds, pane),
      })),
    fit: () => change(({ pane }) => ({ mode: "fitted", camera: fitted(bounds, pane) })),
    show(targets) {
      latestTargets.current = targets;
      change(({ camera, pane }) => ({ camera: showing(camera, targets, bounds, pane) }));
    },
  };
}
