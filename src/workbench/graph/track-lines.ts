import { NODE_HEIGHT } from "./captions.ts";
import type { DiagramEdge } from "./diagram.ts";
import { ARROW_LENGTH, at, endOf, type Box, type Line, type Point, type Side } from "./geometry.ts";
import type { Placement, Track } from "./placement.ts";

const PORT_GAP = 14;
const CORNER_CLEARANCE = 14;

/** Where a track meets the top or bottom of a node. */
interface Port {
  readonly box: Box;
  readonly side: Side;
  /** The x it heads for, which orders the ports along a side. */
  readonly toward: number;
  /** The edges of one join share a port. */
  readonly join: boolean;
  x: number;
}

/** Smooth lines along dagre's tracks. They leave and enter nodes squarely, each at its own port. */
export function trackLines({ tracks, boxes }: Placement): Map<DiagramEdge, Line> {
  const rows = new Set([...boxes.values()].map(({ y }) => y));
  const labelled = new Set(tracks.map(({ label }) => label?.y));
  const courses = tracks.map((track) => {
    const { from, to, edge } = track;
    const down: Side = to.y > from.y ? 1 : -1;
    // A gap with no label in it has nothing to steer around.
    const via = track.via.filter(({ y }) => rows.has(y) || labelled.has(y));
    const exit = port(from, down, (via[0] ?? to).x, false);
    const entry = port(to, down > 0 ? -1 : 1, (via.at(-1) ?? from).x, edge.kind === "join");
    return { track, via, exit, entry };
  });
  const ports = courses.flatMap(({ exit, entry }) => [exit, entry]);
  for (const box of boxes.values()) {
    for (const side of [-1, 1]) spread(ports.filter((p) => p.box === box && p.side === side));
  }
  return new Map(
    courses.map(({ track, via, exit, entry }) => [track.edge, line(track, via, exit, entry, rows)]),
  );
}

function port(box: Box, side: Side, toward: number, join: boolean): Port {
  return { box, side, toward, join, x: box.x };
}

function spread(ports: Port[]): void {
  const join = ports.find((p) => p.join);
  const slots = ports.filter((p) => !p.join || p === join).sort((a, b) => a.toward - b.toward);
  slots.forEach((slot, index) => {
    const gap = Math.min(PORT_GAP, (slot.box.width - 2 * CORNER_CLEARANCE) / (slots.length - 1));
    slot.x = slot.box.x + (index - (slots.length - 1) / 2) * gap;
  });
  for (const other of ports) if (join && other.join) other.x = join.x;
}

function line(track: Track, via: Point[], exit: Port, entry: Port, rows: Set<number>): Line {
  const down = exit.side;
  const tail = { x: exit.x, y: endOf(track.from, down) };
  const tip = { x: entry.x, y: endOf(track.to, entry.side) - down };
  const end = { x: tip.x, y: tip.y - down * (ARROW_LENGTH + (entry.join ? 4 : 0)) };
  // An edge runs straight past a row of nodes, and bends only in the gaps.
  const stops = via.flatMap(({ x, y }) =>
    rows.has(y) ? [-down, down].map((side) => ({ x, y: y + (side * NODE_HEIGHT) / 2 })) : { x, y },
  );
  let previous: Point = tail;
  let path = `M${at(tail.x, tail.y)}`;
  for (const next of [...stops, end]) {
    const middle = (previous.y + next.y) / 2;
    path += `C${at(previous.x, middle)} ${at(next.x, middle)} ${at(next.x, next.y)}`;
    previous = next;
  }
  path += `L${at(tip.x, tip.y - down * (ARROW_LENGTH - 1))}`;
  return { path, tail, tip, angle: 90 * down, labelAt: track.label ?? tail };
}
