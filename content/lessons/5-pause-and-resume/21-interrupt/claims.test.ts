import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import { questionsOf } from "../../../../src/trace/questions.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const found = (trace) =>
  findings(trace).map(({ id, severity }) => `${severity} ${id}`);

/** What the Answer and Continue buttons send. */
const answer =
  (value?) =>
  ({ runs }) => ({
    kind: "resume",
    run: runs.at(-1).id,
    answers: Object.fromEntries(
      questionsOf(runs.at(-1)).map(({ id }) => [id, value]),
    ),
  });

test("a sound pause writes nothing, and its resume earns only a note", async () => {
  const trace = await traceLesson("interrupt/main");
  expect(trace.runs.map(outcomeOf)).toEqual(["paused", "finished", "paused"]);
  expect(finalState(trace.runs[0])).not.toHaveProperty("decision");
  expect(printed(trace)[0]).toBe("asks: { draft: 'Report on tides' }");
  expect(found(trace)).toEqual(["note node-reran"]);
});

test("answering reject publishes nothing", async () => {
  const { runs } = await traceLesson("interrupt/main", {
    requests: [answer("reject")],
  });
  expect(runs[3].thread).toBe("task-002");
  expect(pathOf(runs[3])).toBe("review");
  expect(finalState(runs[3])).toMatchObject({ decision: "reject" });
  expect(finalState(runs[3])).not.toHaveProperty("final_report");
});

test("with a fixed edge, a rejected report is published", async () => {
  const { runs } = await traceLesson("interrupt/main", {
    edits: [[/addConditionalEdges.*/, 'addEdge("review", "publish")']],
    requests: [answer("reject")],
  });
  expect(finalState(runs[3])).toMatchObject({ final_report: "Report on bees" });
});

test("new input on the paused thread starts again, and null asks again", async () => {
  const again = (input) => ({
    kind: "invoke",
    graph: "graph",
    input,
    thread: "task-002",
  });
  const trace = await traceLesson("interrupt/main", {
    requests: [again({ topic: "bees" }), again(null)],
  });
  const added = trace.runs.slice(3);
  expect(added.map(pathOf)).toEqual(["write_draft > review", "review"]);
  expect(added.map(outcomeOf)).toEqual(["paused", "paused"]);
  expect(found(trace)).toContain("warning restarted-not-resumed");
});

test("false and an object are answers, null is not, and a checkpointer is needed", async () => {
  const probe = `
    for (const resume of [false, { ok: 1 }, null]) {
      const config = { configurable: { thread_id: String(resume) } };
      await graph.invoke({ topic: "x" }, config);
      await graph.invoke(new Command({ resume }), config).then(
        ({ decision }) => console.log(decision),
        ({ name }) => console.log(name),
      );
    }
    await graph.builder.compile().invoke({ topic: "x" }).catch(({ message }) => console.log(message));`;
  const trace = await traceLesson("interrupt/main", {
    edits: [
      ["decision: z.string()", "decision: z.any()"],
      [/$/, probe],
    ],
  });
  expect(printed(trace).slice(2, 6)).toEqual([
    "false",
    "{ ok: 1 }",
    "EmptyInputError",
    expect.stringContaining("No checkpointer set"),
  ]);
});

test("an email before the pause goes out twice", async () => {
  const trace = await traceLesson("interrupt/mistake");
  expect(printed(trace)).toHaveLength(2);
  expect(found(trace)).toEqual(["warning node-reran"]);
});

test("a catch swallows the pause unless it throws it again", async () => {
  const trace = await traceLesson("interrupt/swallowed");
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(found(trace)).toEqual(["warning swallowed-interrupt"]);
  const mended = await traceLesson("interrupt/swallowed", {
    edits: [
      ["END,", "END, isGraphInterrupt,"],
      ["catch {", "catch (error) { if (isGraphInterrupt(error)) throw error;"],
    ],
  });
  expect(outcomeOf(mended.runs[0])).toBe("paused");
});

test("answers by id stay apart, and one plain answer goes to both pauses", async () => {
  const byId = await traceLesson("interrupt/two-pauses");
  expect(finalState(byId.runs[1])).toMatchObject({
    facts_ok: true,
    rights_ok: false,
  });
  expect(found(byId).join()).not.toContain("warning");
  const plain = await traceLesson("interrupt/two-pauses", {
    edits: [["{ resume }", "{ resume: true }"]],
  });
  expect(finalState(plain.runs[1])).toMatchObject({
    facts_ok: true,
    rights_ok: true,
  });
  expect(found(plain)).toContain("warning one-answer-many-pauses");
});

test.for([
  ["before publish", []],
  [
    "after write_draft",
    [['interruptBefore: ["publish"]', 'interruptAfter: ["write_draft"]']],
  ],
])(
  "a breakpoint %s asks nothing, and Continue runs only publish",
  async ([, edits]) => {
    const { runs } = await traceLesson("interrupt/breakpoint", {
      edits,
      requests: [answer()],
    });
    expect(runs.map(outcomeOf)).toEqual(["paused", "finished"]);
    expect(questionsOf(runs[0])).toEqual([]);
    expect(runs.map(pathOf)).toEqual(["write_draft", "publish"]);
  },
);

test("at a node's second question, next is empty and its task still asks", async () => {
  const trace = await traceLesson("interrupt/main", {
    edits: [
      ["return { decision };", 'interrupt("Sure?"); $&'],
      [
        /$/,
        `const { next, tasks } = await graph.getState(task);
        console.log(JSON.stringify({ next, tasks }));`,
      ],
    ],
  });
  expect(JSON.parse(printed(trace).at(-1))).toMatchObject({
    next: [],
    tasks: [{ name: "review", interrupts: [{ value: "Sure?" }] }],
  });
});

describePython("in Python", () => {
  test.for([
    ["no checkpointer", "main", "checkpointer=InMemorySaver()", ""],
    [
      "one answer for two pauses",
      "two-pauses",
      "resume=answers",
      "resume=True",
    ],
  ])("with %s, it is the resume that fails", async ([, program, from, to]) => {
    const { runs } = await traceLesson(`interrupt/${program}.py`, {
      edits: [[from, to]],
    });
    expect(runs.map(outcomeOf)).toEqual(["paused", "RuntimeError"]);
  });

  test("raising GraphInterrupt again keeps the pause", async () => {
    const { runs } = await traceLesson("interrupt/swallowed.py", {
      edits: [
        [/^/, "from langgraph.errors import GraphInterrupt\n"],
        ["except Exception", "except GraphInterrupt: raise\n    $&"],
      ],
    });
    expect(outcomeOf(runs[0])).toBe("paused");
  });

  test("at a node's second question, next names the node", async () => {
    const trace = await traceLesson("interrupt/main.py", {
      edits: [
        ['return {"decision"', 'interrupt("Sure?"); $&'],
        [/print\("published.*/, "print(graph.get_state(task).next)"],
      ],
    });
    expect(printed(trace).at(-1)).toBe("('review',)");
  });
});
