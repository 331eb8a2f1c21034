import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { recordingOf } from "../../trace/recording.ts";
import { Desk } from "../stores/desk.ts";
import { diagramOf } from "./diagram.ts";
import { GraphExplorer } from "./explorer/GraphExplorer.tsx";
import { isSlowToLayOut } from "./layout-cost.ts";

const times = (length, make) => Array.from({ length }, (_, i) => make(i));

/** A chain from START to END, with edges that skip from its first nodes to its last. */
function chain(length, skips = 0) {
  const names = ["__start__", ...times(length, (i) => `n${i}`), "__end__"];
  const edges = [
    ...times(length + 1, (i) => ({ from: names[i], to: names[i + 1], kind: "fixed" })),
    ...times(skips, (i) => ({ from: names[i + 1], to: names[length], kind: "conditional" })),
  ];
  const nodes = names.slice(1, -1).map((name) => ({ name }));
  return { id: 0, kind: "state", nodes, edges, routers: [], keys: [], checkpointer: false };
}

test.each([
  [398, 0, false],
  [399, 0, true],
  [98, 6, false],
  [98, 7, true],
])("a chain of %i nodes with %i long edges is slow to lay out: %s", (length, skips, slow) => {
  expect(isSlowToLayOut(diagramOf(chain(length, skips)))).toBe(slow);
});

test("the workbench asks before it draws such a graph", () => {
  const desk = new Desk("test", { program: { "main.ts": "" }, recording: recordingOf([]) });
  const html = render(h(GraphExplorer, { desk, graph: chain(98, 90), lang: "en" }));
  expect(html).toMatch(/98 nodes and 189 edges.*Draw it anyway/);
  expect(html).not.toContain("<svg");
});
