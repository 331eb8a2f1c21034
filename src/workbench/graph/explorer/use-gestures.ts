import type { DOMAttributes, TargetedMouseEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../geometry.ts";
import type { CameraControls } from "./use-camera.ts";

/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 4;
/** A mouse's notch reports far more than a trackpad's pinch does. */
const LARGEST_WHEEL_STEP = 25;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function fromMiddle(event: TargetedMouseEvent<HTMLDivElement>): Point {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
}

/** Handlers for dragging, pinching and Ctrl with the wheel. A plain wheel is left to the page. */
export function useGestures(camera: CameraControls): DOMAttributes<HTMLDivElement> {
  const pointers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const release = ({ pointerId }: PointerEvent): void => void pointers.delete(pointerId);

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.clear();
      dragged.current = !event.isPrimary;
      pointers.set(event.pointerId, fromMiddle(event));
    },
    onPointerMove(event) {
      const before = pointers.get(event.pointerId);
      if (!before || event.buttons === 0) return;
      const now = fromMiddle(event);
      if (!dragged.current && distance(before, now) < DRAG_THRESHOLD) return;
      dragged.current = true;
      // Not on the press itself, or a click would go to the frame instead of the node.
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, now);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return camera.pan({ x: now.x - before.x, y: now.y - before.y });
      camera.zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event) {
      if (dragged.current) event.stopPropagation();
      dragged.current = false;
    },
    onWheel(event) {
      // Browsers report a trackpad's pinch as the wheel with Ctrl.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const amount = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), LARGEST_WHEEL_STEP);
      camera.zoom(Math.exp(-amount / 100), fromMiddle(event));
    },
  };
}
