import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import type { Graph } from "../../trace/events.ts";
import { fold, TraceFolder } from "../../trace/fold.ts";
import type { Step } from "../../trace/model.ts";
import { diagramOf } from "./diagram.ts";
import { GraphView } from "./GraphView.tsx";
import { layoutOf } from "./layout.ts";
import { SAMPLE_PROGRAMS } from "./sample-programs.ts";

type Sample = keyof typeof SAMPLE_PROGRAMS;

const eventsOf = async (name: Sample) =>
  (await recordProgram({ "main.ts": SAMPLE_PROGRAMS[name] })).events;
const runOf = async (name: Sample) => fold(await eventsOf(name)).runs[0];

function draw(graph: Graph, step?: Step) {
  const html = render(
    h(GraphView, { graph, step, layout: layoutOf(diagramOf(graph, step?.run)), lang: "en" }),
  );
  const all = (pattern: string) =>
    [...html.matchAll(new RegExp(pattern, "g"))].map((m) => m.slice(1).join(" "));
  return {
    html,
    nodes: (state: string) => all(`data-node="([^"]*)" data-state="${state}"`),
    edges: (state: string) =>
      all(`data-from="([^"]*)" data-to="([^"]*)" data-kind="(\\w+)" data-state="${state}"`).sort(),
  };
}

test("a step lights its node and the edge into it, and marks the path so far", async () => {
  const { graph, steps } = await runOf("loop");
  const picture = draw(graph, steps[3]);
  expect(picture.nodes("current")).toEqual(["search"]);
  expect(picture.edges("current")).toEqual(["check search conditional"]);
  expect(picture.edges("visited")).toEqual(["__start__ search fixed", "search check fixed"]);
  expect(picture.html).toContain("search, in this step, ran in 2 steps");
  expect(picture.html).toContain("to search, conditional, again, just taken");
  expect(draw(graph, steps[1]).nodes("idle")).toEqual(["check", "__end__"]);
  expect(draw(graph, steps[4]).nodes("current")).toEqual(["check", "__end__"]);
});

test("a run that finishes on a route to no node does not light END", async () => {
  const source = SAMPLE_PROGRAMS.unmapped.replace('() => "refund"', '() => "refnud"');
  const { graph, steps, outcome } = fold((await recordProgram({ "main.ts": source })).events)
    .runs[0];
  expect(outcome).toEqual({ kind: "finished" });
  expect(draw(graph, steps.at(-1)).nodes("current")).toEqual(["detect"]);
});

test("Sends replace the edges that announced them, and their tasks are counted", async () => {
  const { graph, steps } = await runOf("send");
  const picture = draw(graph, steps[2]);
  expect(picture.edges("current")).toEqual([
    "dispatch check_image send",
    "dispatch check_text send",
  ]);
  expect(picture.html).not.toContain("conditional");
  expect(picture.html).toContain("×3");
});

test("a router with no map shows where it may go, then where it went", async () => {
  const { graph, steps } = await runOf("unmapped");
  expect(draw(graph).edges("idle")).toContain("detect refund possible");
  expect(draw(graph).html).toContain("no path map");
  expect(draw(graph, steps[2]).edges("current")).toContain("detect refund conditional");
});

test.each<[Sample, string, string]>([
  ["paused", "paused", "review"],
  ["breakpoint", "paused", "publish"],
  ["failed", "failed", "调用支付接口"],
])("the %s run ends on a %s node with an icon", async (name, state, node) => {
  const { graph, steps } = await runOf(name);
  const picture = draw(graph, steps.at(-1));
  expect(picture.nodes(state)).toEqual([node]);
  expect(picture.html).toContain("graph-status");
  expect(picture.html).not.toContain("<b>");
});

test("a functional run shows its entrypoint and the tasks it called", async () => {
  const { graph, steps } = await runOf("functional");
  const picture = draw(graph, steps.at(-1));
  expect(picture.nodes("\\w+")).toEqual(["research", "search", "summarise"]);
  expect(picture.edges("current")).toEqual(["research search call", "research summarise call"]);
});

test("forty nodes are all drawn, each step lighting its own", async () => {
  const { graph, steps } = await runOf("large");
  expect(draw(graph).nodes("idle")).toHaveLength(42);
  expect(draw(graph, steps[4]).nodes("current").sort()).toEqual(steps[4].nodes);
});

test.each<Sample>(["tools", "supervisor", "send", "selfLoop"])(
  "the %s run, drawn as it grows, looks as if drawn afresh each time",
  async (name) => {
    const events = await eventsOf(name);
    const folder = new TraceFolder();
    const pictures = (run?: Step["run"]) => run?.steps.map((step) => draw(run.graph, step).html);
    const grown = events.map((event) => pictures(folder.add([event]).runs[0]));
    expect(grown.at(-1)?.length).toBeGreaterThan(3);
    expect(grown).toEqual(events.map((_, i) => pictures(fold(events.slice(0, i + 1)).runs[0])));
  },
);
