import { expect, test } from "vitest";
import { findings } from "../../../../src/trace/findings/index.ts";
import { threadRuns } from "../../../../src/trace/history.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const andThen = (code) => [/$/, code];
const STEPS = `async (config) => {
  const steps = [];
  for await (const saved of graph.getStateHistory(config)) steps.push(saved.metadata.step);
  return steps.join();
}`;

test("a thread's history has its own runs, each from START", async () => {
  const trace = await traceLesson("checkpoints/main");
  const [first, second] = trace.runs;
  expect(threadRuns(trace, second).map(({ id }) => id)).toEqual([
    first.id,
    second.id,
  ]);
  expect(pathOf(second)).toBe("lookup_order > compose_answer");
  expect(findings(trace)).toEqual([]);
});

test("a call needs a thread, and a new saver knows none", async () => {
  const trace = await traceLesson("checkpoints/main", {
    edits: [
      andThen(`
        await graph.invoke(first).catch((error) => console.log(error.message));
        const restarted = graph.builder.compile({ checkpointer: new MemorySaver() });
        console.log((await restarted.getState(chat1)).values);`),
    ],
  });
  expect(printed(trace).join("\n")).toContain("thread_id");
  expect(printed(trace).at(-1)).toBe("{}");
});

test("parallel nodes share a checkpoint, and a failed step has none", async () => {
  const trace = await traceLesson("checkpoints/recover", {
    edits: [
      [
        "courierIsUp = true;",
        `const steps = ${STEPS}; console.log(await steps(chat)); $&`,
      ],
      andThen("console.log(await steps(chat));"),
    ],
  });
  expect(printed(trace).filter((line) => line.endsWith("-1"))).toEqual([
    "0,-1",
    "2,1,0,-1",
  ]);
});

test("null reuses the finished task and repeats the failed one", async () => {
  const trace = await traceLesson("checkpoints/recover");
  expect(trace.runs.map(outcomeOf)).toEqual(["Error", "finished"]);
  expect(printed(trace).filter((line) => line.startsWith("asking"))).toEqual([
    "asking the shop",
    "asking the courier",
    "asking the courier",
  ]);
  expect(findings(trace)).toEqual([]);
});

test("durability decides when checkpoints are written", async () => {
  const trace = await traceLesson("checkpoints/main", {
    edits: [
      andThen(`
        const order = [];
        class SlowSaver extends MemorySaver {
          async put(...write) {
            await new Promise((resolve) => setTimeout(resolve));
            order.push("save");
            return super.put(...write);
          }
        }
        const slow = new StateGraph(OrderState)
          .addNode("a", () => void order.push("a"))
          .addNode("b", ({ question }) => {
            order.push("b");
            if (question === "fail") throw new Error("down");
            if (question === "pause") interrupt("Go on?");
          })
          .addEdge(START, "a")
          .addEdge("a", "b")
          .compile({ checkpointer: new SlowSaver() });
        for (const [durability, question] of [
          ["sync", ""], ["async", ""], [undefined, ""],
          ["exit", ""], ["exit", "fail"], ["exit", "pause"],
        ]) {
          const configurable = { thread_id: durability + question };
          await slow.invoke({ question }, { configurable, durability }).catch(String);
          console.log(order.splice(0).join(" "));
        }`),
      ["  END,", "  END, interrupt,"],
    ],
  });
  expect(printed(trace).slice(-6)).toEqual([
    "save save a save b save",
    "a b save save save save",
    "a b save save save save",
    "a b save",
    "a b save",
    "a b save",
  ]);
});

test("X999 inherits A123's status, and no finding says so", async () => {
  const trace = await traceLesson("checkpoints/mistake");
  expect(printed(trace).at(-1)).toBe("Order X999 is shipped.");
  expect(findings(trace)).toEqual([]);
});

test.for([
  [
    "writing null",
    '{ events: ["no match"]',
    '{ status: null, events: ["no match"]',
  ],
  ["no checkpointer", "{ checkpointer: new MemorySaver() }", ""],
])("with %s, X999 is not found", async ([, from, to]) => {
  const { runs } = await traceLesson("checkpoints/mistake", {
    edits: [[from, to]],
  });
  expect(finalState(runs[1])).toMatchObject({
    answer: "Please check your order number.",
  });
});
