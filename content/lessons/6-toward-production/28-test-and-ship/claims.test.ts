import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

test("the node's test catches a slip at the boundary", async () => {
  const { ending } = await traceLesson("test-and-ship/main", {
    edits: [["<= 30", "< 30"]],
  });
  expect(ending.error.message).toMatch(/^day 30 is in time/);
});

test("without its reducer a group is replaced, and only the path test sees it", async () => {
  const trace = await traceLesson("test-and-ship/main", {
    edits: [["...current, ", ""]],
  });
  expect(finalState(trace.runs[1]).process_flags).toEqual({ confirmed: true });
  expect(trace.ending.error.message).toMatch(/^yes means a refund/);
});

test("five requests make two runs, and a repeated start makes none", async () => {
  const start = 'await post("ada", { order_id: "A123" });';
  const trace = await traceLesson("test-and-ship/route", {
    edits: [[start, start + start]],
  });
  expect(trace.runs.map(outcomeOf)).toEqual(["paused", "finished"]);
  expect(printed(trace).map((line) => line.slice(0, 7))).toEqual([
    "ada 200",
    "ada 200",
    "bob 409",
    "ada 400",
    "ada 200",
    "ada 409",
  ]);
});

test("two answers at the same moment both run", async () => {
  const yes = 'post("ada", { order_id: "A123", answer: true })';
  const { runs } = await traceLesson("test-and-ship/route", {
    edits: [[`await ${yes}`, `await Promise.all([${yes}, ${yes}])`]],
  });
  expect(runs.slice(1).map(pathOf)).toEqual(
    Array(2).fill("confirm > write_reply"),
  );
});

test("a renamed node strands its thread quietly, until a rollback", async () => {
  const trace = await traceLesson("test-and-ship/mistake", {
    edits: [[/$/, "await monday.invoke(new Command({resume:true}), config);"]],
  });
  expect(trace.runs.map(pathOf)).toEqual([
    "confirm",
    "",
    "confirm > write_reply",
  ]);
  expect(outcomeOf(trace.runs[1])).toBe("finished");
  expect(findings(trace).filter((f) => f.severity === "warning")).toEqual([]);
});

test("a paused thread meets new nodes after its pause, and new keys' defaults", async () => {
  const tuesday = `new StateGraph(new StateSchema({
      id: z.string(),
      currency: z.string().default("EUR"),
    }))
    .addNode("before", () => ({}))
    .addNode("confirm", () => { interrupt("new code"); return {}; })
    .addNode("after", (state) => { console.log(JSON.stringify(state)); return {}; })
    .addEdge(START, "before")
    .addEdge("before", "confirm")
    .addEdge("confirm", "after")
    .compile({ checkpointer })`;
  const trace = await traceLesson("test-and-ship/mistake", {
    edits: [['release("ask_customer")', tuesday]],
  });
  expect(pathOf(trace.runs[1])).toBe("confirm > after");
  expect(printed(trace)[0]).toBe('{"currency":"EUR"}');
});

describePython("in Python", () => {
  test("without its reducer, only the path test fails", async () => {
    const { ending } = await traceLesson("test-and-ship/main.py", {
      edits: [["**current, ", ""]],
    });
    expect(ending.error.message).toMatch(/^yes means a refund/);
  });

  test("a paused thread gets a new key's default from a dataclass", async () => {
    const tuesday = `from dataclasses import dataclass
@dataclass
class New:
    currency: str = "EUR"
new = StateGraph(New).add_node("confirm", lambda state: print(state.currency))
tuesday = new.add_edge(START, "confirm").compile(checkpointer=checkpointer)`;
    const trace = await traceLesson("test-and-ship/mistake.py", {
      edits: [['tuesday = release("ask_customer")', tuesday]],
    });
    expect(printed(trace)[0]).toBe("EUR");
  });
});
