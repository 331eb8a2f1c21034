export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, placed by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** -1 is left or up, 1 is right or down. */
export type Side = -1 | 1;

/** An edge's line. It stops short of `tip`, leaving room for the arrowhead. */
export interface Line {
  readonly path: string;
  readonly tail: Point;
  readonly tip: Point;
  /** Where the arrowhead points, in degrees clockwise from the right. */
  readonly angle: number;
  readonly labelAt: Point;
  /** Keeps the dashes of lines that merge in step. */
  readonly dashOffset?: number;
}

export const ARROW_LENGTH = 7;

export function sideOf(box: Box, side: Side): number {
  return box.x + (side * box.width) / 2;
}

export function endOf(box: Box, side: Side): number {
  return box.y + (side * box.height) / 2;
}

/** A point as path data, with no more digits than can be seen. */
export function at(x: number, y: number): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function boundsOf(boxes: readonly Box[], margin: number): Box {
  const xs = boxes.flatMap((box) => [sideOf(box, -1), sideOf(box, 1)]);
  const ys = boxes.flatMap((box) => [endOf(box, -1), endOf(box, 1)]);
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}
