import { edgeCaption } from "./captions.ts";
import type { DiagramEdge } from "./diagram.ts";
import { ARROW_LENGTH, at, endOf, sideOf, type Box, type Line, type Side } from "./geometry.ts";

const SELF_LOOP_REACH = 26;
const LANE_GAP = 26;
const CORNER = 14;

/** A loop's line and the room it takes, which later loops keep clear of. */
export interface Loop {
  readonly line: Line;
  readonly room: Box;
}

export interface Obstacles {
  /** Nodes, labels and other loops. */
  readonly solid: readonly Box[];
  /** Points on other edges. */
  readonly crossable: readonly Box[];
}

/** The room needed beside a node for an edge to itself. */
export function selfLoopWidth(edge: DiagramEdge): number {
  return SELF_LOOP_REACH + edgeCaption(edge).width + 4;
}

export function selfLoop(edge: DiagramEdge, node: Box, side: Side): Loop {
  const x = sideOf(node, side);
  const width = selfLoopWidth(edge);
  const labelAt = { x: x + (side * (SELF_LOOP_REACH + width)) / 2, y: node.y };
  const line = around(
    { ...node, y: node.y + 8 },
    { ...node, y: node.y - 8 },
    side,
    x + side * SELF_LOOP_REACH,
  );
  return { line: { ...line, labelAt }, room: { ...node, x: x + (side * width) / 2, width } };
}

/**
 * A back edge that swings out beside the nodes it spans, on the side where it crosses least.
 * There is none when `solid` things stand in the way on both sides.
 */
export function sideLoop(
  edge: DiagramEdge,
  from: Box,
  to: Box,
  obstacles: Obstacles,
): Loop | undefined {
  if (from.y <= to.y) return undefined;
  const { solid, crossable } = obstacles;
  const { width } = edgeCaption(edge);
  const spanned = [...solid, ...crossable].filter(
    (box) => endOf(box, 1) >= to.y && endOf(box, -1) <= from.y,
  );
  const beside = (boxes: readonly Box[], side: Side): number =>
    boxes.filter((box) =>
      [from, to].some(
        (end) => Math.abs(box.y - end.y) <= box.height / 2 && side * (box.x - end.x) > 0,
      ),
    ).length;
  const [side] = ([1, -1] as const)
    .filter((option) => beside(solid, option) === 0)
    .sort((a, b) => beside(crossable, a) - beside(crossable, b));
  if (!side) return undefined;
  const outermost = Math.max(...spanned.map((box) => side * sideOf(box, side)));
  const lane = side * (outermost + Math.max(LANE_GAP, width / 2 + 6));
  const line = around(from, to, side, lane);
  return { line, room: { ...line.labelAt, width, height: from.y - to.y } };
}

/** A back edge that drops below the last row and climbs its left side, where others can share it. */
export function underLoop(from: Box, to: Box, { solid, crossable }: Obstacles): Loop | undefined {
  const inTheWay = (box: Box): boolean => box.y > from.y || (box.y === to.y && box.x < to.x);
  if (from.y <= to.y || solid.some(inTheWay)) return undefined;
  const spanned = [...solid, ...crossable].filter((box) => endOf(box, 1) >= to.y);
  const lane = Math.min(
    sideOf(to, -1) - LANE_GAP,
    ...spanned.map((box) => sideOf(box, -1) - CORNER),
  );
  const tail = { x: from.x, y: endOf(from, 1) };
  const tip = { x: sideOf(to, -1) - 1, y: to.y };
  const floor = tail.y + CORNER + 6;
  const turn = `A${CORNER} ${CORNER} 0 0 1`;
  const path = [
    `M${at(tail.x, tail.y)}L${at(tail.x, floor - CORNER)}${turn} ${at(tail.x - CORNER, floor)}`,
    `L${at(lane + CORNER, floor)}${turn} ${at(lane, floor - CORNER)}L${at(lane, to.y + CORNER)}`,
    `${turn} ${at(lane + CORNER, to.y)}L${at(tip.x - ARROW_LENGTH + 1, to.y)}`,
  ].join("");
  const room = { x: lane, y: (floor + to.y) / 2, width: 0, height: floor - to.y };
  return { line: { path, tail, tip, angle: 0, labelAt: room, dashOffset: lane - tail.x }, room };
}

function around(from: Box, to: Box, side: Side, lane: number): Line {
  const tail = { x: sideOf(from, side), y: from.y };
  const tip = { x: sideOf(to, side) + side, y: to.y };
  const radius = Math.min(CORNER, (from.y - to.y) / 2);
  const turn = `A${radius} ${radius} 0 0 ${side > 0 ? 0 : 1}`;
  const path = [
    `M${at(tail.x, tail.y)}L${at(lane - side * radius, from.y)}`,
    `${turn} ${at(lane, from.y - radius)}L${at(lane, to.y + radius)}`,
    `${turn} ${at(lane - side * radius, to.y)}L${at(tip.x + side * (ARROW_LENGTH - 1), to.y)}`,
  ].join("");
  return {
    path,
    tail,
    tip,
    angle: side > 0 ? 180 : 0,
    labelAt: { x: lane, y: (from.y + to.y) / 2 },
  };
}
