import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { takenEdges } from "../../trace/taken-edges.ts";
import { diagramOf } from "./diagram.ts";
import { GraphView } from "./GraphView.tsx";
import { layoutOf } from "./layout.ts";
import { SAMPLE_PROGRAMS } from "./sample-programs.ts";

const runsOf = async (source) => fold((await recordProgram({ "main.ts": source })).events).runs;
const draw = (step) =>
  render(
    h(GraphView, {
      graph: step.run.graph,
      step,
      layout: layoutOf(diagramOf(step.run.graph, step.run)),
      lang: "en",
    }),
  );

const RESUMED = `
import { Annotation, Command, interrupt, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const graph = new StateGraph(Annotation.Root({ n: Annotation() }))
  .addNode("draft", () => ({})).addNode("review", () => ({ n: interrupt("?") }))
  .addNode("pay", () => { throw new Error("down"); }, { errorHandler: () => ({ n: 0 }) })
  .addEdge(START, "draft").addEdge("draft", "review").addEdge("review", "pay")
  .compile({ checkpointer: new MemorySaver() });
for (const thread_id of ["plain", "edited"]) {
  const config = { configurable: { thread_id } };
  await graph.invoke({ n: 1 }, config);
  if (thread_id === "edited") await graph.updateState(config, { n: 5 }, "draft");
  await graph.invoke(new Command({ resume: 2 }), config);
}`;

test("a resumed run's first step lights the edge that led to it, after an edit too", async () => {
  const [paused, resumed, , edited] = await runsOf(RESUMED);
  expect(resumed.restoredFrom).toBe(paused.steps[1]);
  for (const run of [resumed, edited]) {
    expect(takenEdges(run.steps[1])).toEqual([{ from: "draft", to: "review", kind: "fixed" }]);
  }
});

test("an error handler is named as the program names it, and its dead end reaches END", async () => {
  const html = draw((await runsOf(RESUMED))[1].steps.at(-1));
  expect(html).toContain("pay error handler, in this step");
  expect(html).not.toMatch(/>[^<]*__error_handler__/);
  expect(html).toContain(
    'data-from="__error_handler__pay" data-to="__end__" data-kind="implicit" data-state="current"',
  );
  expect(html).toContain("END, in this step");
});

test("of an edge's several labels, only the one returned is lit", async () => {
  const [run] = await runsOf(SAMPLE_PROGRAMS.branch.replace('() => "found"', '() => "error"'));
  const html = draw(run.steps[2]);
  expect([...html.matchAll(/data-returned[^>]*>(\w+)/g)].map((m) => m[1])).toEqual(["error"]);
  expect(html).toContain("missing, error (returned), just taken");
});

test("a waiting join is marked, with whom it waits for, until it is complete", async () => {
  const [{ steps }] = await runsOf(SAMPLE_PROGRAMS.join);
  expect(draw(steps[1])).toContain("serve, waiting, the join still needs brew");
  expect(draw(steps[1])).toContain('"boil" data-to="serve" data-kind="join" data-state="waiting"');
  expect(draw(steps[2])).not.toContain("waiting");
});
