import { at, boundsOf, type Box, type Point } from "../geometry.ts";

/** The point of the picture at the middle of the pane, and how many pixels one unit takes. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const READABLE = 0.66;
const LARGEST_FIT = 1.15;
const LARGEST = 3;
/** Room kept around a node that is brought into view, for its badges and its edges. */
const CLEARANCE = 24;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function fitted(bounds: Box, pane: Size): Camera {
  const scale = Math.min(LARGEST_FIT, pane.width / bounds.width, pane.height / bounds.height);
  return { x: bounds.x, y: bounds.y, scale };
}

/** The whole picture if it can be read so, or else its top. */
export function opening(bounds: Box, pane: Size): Camera {
  const whole = fitted(bounds, pane);
  // A little smaller is better than a little cut off.
  if (whole.scale >= READABLE * 0.85) return whole;
  return confined({ x: bounds.x, y: -Infinity, scale: READABLE }, bounds, pane);
}

/** Shows no more empty space than it must. */
export function confined({ x, y, scale }: Camera, bounds: Box, pane: Size): Camera {
  const slackX = Math.max(0, bounds.width - pane.width / scale) / 2;
  const slackY = Math.max(0, bounds.height - pane.height / scale) / 2;
  return {
    x: clamp(x, bounds.x - slackX, bounds.x + slackX),
    y: clamp(y, bounds.y - slackY, bounds.y + slackY),
    scale,
  };
}

/** Drags the picture by some pixels, but never out of sight. */
export function panned({ x, y, scale }: Camera, by: Point, bounds: Box): Camera {
  return {
    x: clamp(x - by.x / scale, bounds.x - bounds.width / 2, bounds.x + bounds.width / 2),
    y: clamp(y - by.y / scale, bounds.y - bounds.height / 2, bounds.y + bounds.height / 2),
    scale,
  };
}

/** `about` is in pixels from the pane's middle. What lies there stays there. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Point,
  bounds: Box,
  pane: Size,
): Camera {
  const scale = clamp(camera.scale * factor, fitted(bounds, pane).scale * 0.75, LARGEST);
  const shift = scale / camera.scale - 1;
  return panned({ ...camera, scale }, { x: -about.x * shift, y: -about.y * shift }, bounds);
}

/** Moves only if some of `targets` are out of view. If not all can be seen at once, the first is. */
export function showing(camera: Camera, targets: readonly Box[], bounds: Box, pane: Size): Camera {
  const [first] = targets;
  if (!first) return camera;
  const { scale } = camera;
  const all = boundsOf(targets, 0);
  const target = all.width * scale <= pane.width && all.height * scale <= pane.height ? all : first;
  const inView = (offset: number, length: number, room: number): boolean =>
    (Math.abs(offset) + length / 2) * scale + CLEARANCE <= room / 2;
  const x = inView(target.x - camera.x, target.width, pane.width) ? camera.x : target.x;
  const y = inView(target.y - camera.y, target.height, pane.height) ? camera.y : target.y;
  return x === camera.x && y === camera.y ? camera : confined({ x, y, scale }, bounds, pane);
}

export function viewBoxOf({ x, y, scale }: Camera, pane: Size): string {
  const [width, height] = [pane.width / scale, pane.height / scale];
  return `${at(x - width / 2, y - height / 2)} ${at(width, height)}`;
}
