import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Graph } from "../../trace/events.ts";
import { END, START } from "../../trace/names.ts";
import { diagramOf } from "./diagram.ts";
import type { Box } from "./geometry.ts";
import { layoutOf } from "./layout.ts";

const NAMES = ["constructor", "__proto__", "查询订单", "<b>", "a".repeat(80), "x"];

const graphs = fc
  .record({
    edges: fc.array(
      fc.record({
        from: fc.constantFrom(START, ...NAMES),
        to: fc.constantFrom(END, ...NAMES),
        kind: fc.constantFrom("fixed", "conditional", "command", "join"),
        label: fc.constantFrom(undefined, "again", "证据不足"),
      }),
      { maxLength: 14 },
    ),
    routers: fc.subarray(NAMES.map((from) => ({ from, name: "route", mapped: false }))),
  })
  .map((parts): Graph => ({
    id: 0,
    kind: "state",
    nodes: NAMES.map((name) => ({ name })),
    keys: [],
    checkpointer: false,
    ...parts,
  }));

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

test("any graph is drawn whole, with no node or label over another", async () => {
  await fc.assert(
    fc.property(graphs, (graph) => {
      const diagram = diagramOf(graph);
      const { nodes, edges } = layoutOf(diagram);
      const hasDeadEnd = NAMES.some((name) => !graph.edges.some(({ from }) => from === name));
      const mayEnd =
        hasDeadEnd || graph.routers.length > 0 || graph.edges.some(({ to }) => to === END);
      expect(nodes.map(({ name }) => name)).toEqual([START, ...NAMES, ...(mayEnd ? [END] : [])]);
      expect(edges).toHaveLength(diagram.edges.length);
      expect(edges.map(({ path }) => path).join()).not.toMatch(/NaN|Infinity/);
      const labels = edges
        .filter((e) => e.caption.text)
        .map((e) => ({ ...e.caption, ...e.labelAt }));
      const boxes = [...nodes, ...labels];
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { numRuns: 300, seed: 1 },
  );
});

test("a graph of the same shape is not laid out again", async () => {
  const [graph] = await fc.sample(graphs, { numRuns: 1, seed: 1 });
  expect(layoutOf(diagramOf({ ...structuredClone(graph), id: 7 }))).toBe(
    layoutOf(diagramOf(graph)),
  );
});

test.each([END, "hub"])("branches that lead to %s stand in the program's order", (next) => {
  const names = ["refund", "delay", "other"];
  const { nodes } = layoutOf({
    nodes: [START, "hub", ...names, END].map((name) => ({ name })),
    edges: [
      { from: START, to: "hub", kind: "fixed", labels: [] },
      ...names.flatMap((name) => [
        { from: "hub", to: name, kind: "conditional", labels: [] },
        { from: name, to: next, kind: "conditional", labels: [name] },
      ]),
    ],
  });
  expect(
    nodes
      .slice(2, -1)
      .sort((a, b) => a.x - b.x)
      .map(({ name }) => name),
  ).toEqual(names);
});

test("long names take two lines only in a picture too wide for a narrow pane", () => {
  const captions = (names: string[]) =>
    layoutOf({
      nodes: [START, ...names].map((name) => ({ name })),
      edges: names.map((to) => ({ from: START, to, kind: "send", labels: [] })),
    })
      .nodes.slice(1)
      .map(({ text }) => text);
  expect(captions(["sensitivity_check"])).toEqual(["sensitivity_check"]);
  expect(captions(["sensitivity_check", "copyright_check", "format_check"])).toEqual([
    "sensitivity_\ncheck",
    "copyright_\ncheck",
    "format_\ncheck",
  ]);
});
