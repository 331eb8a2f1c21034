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

const idsOf = (trace) => findings(trace).map(({ id }) => id);

test("only the keys that both graphs declare cross, in either direction", async () => {
  const [run] = (await traceLesson("subgraphs/main")).runs;
  const [refund, notify] = [2, 3].map((i) => run?.steps[i]?.tasks[0]);
  expect(pathOf(refund?.subgraphRuns[0])).toBe("assess > settle");
  expect(finalState(refund?.subgraphRuns[0])).toEqual({
    price: 80,
    fee: 8,
    amount: 72,
  });
  expect(refund?.update).toEqual({ price: 80, amount: 72 });
  expect(pathOf(notify?.subgraphRuns[0])).toBe("greet > sign");
});

test("a subgraph costs its parent one step", async () => {
  const input = { order_id: "A123" };
  const { runs } = await traceLesson("subgraphs/main", {
    requests: [{ kind: "invoke", graph: "graph", input, recursionLimit: 4 }],
  });
  expect(runs.map(outcomeOf)).toEqual(["finished", "finished"]);
});

test("a stream shows inner steps, private keys included, only when asked", async () => {
  const streams = `for (const subgraphs of [false, true]) {
    const chunks = await graph.stream({ order_id: "A123" }, { subgraphs });
    console.log(JSON.stringify(await Array.fromAsync(chunks)));
  }`;
  const trace = await traceLesson("subgraphs/main", {
    edits: [[/console\.log.*/, streams]],
  });
  const [outer, all] = printed(trace).map((line) => JSON.parse(line));
  expect(outer.flatMap(Object.keys)).toEqual([
    "lookup_order",
    "refund",
    "notify",
  ]);
  expect(all).toContainEqual([
    [expect.stringMatching(/^refund:/)],
    { assess: { fee: 8 } },
  ]);
});

test("parallel subgraphs conflict on a key that they only read", async () => {
  const twin = `.addNode("twin", new StateGraph(new StateSchema({ price: z.number() }))
    .addNode("read", () => ({})).addEdge(START, "read").compile())
    .addEdge("lookup_order", "twin").addNode("notify"`;
  const { runs } = await traceLesson("subgraphs/main", {
    edits: [['.addNode("notify"', twin]],
  });
  expect(outcomeOf(runs[0])).toBe("InvalidUpdateError");
});

test("a shared append key is doubled, and a wrapper mends it", async () => {
  expect(idsOf(await traceLesson("subgraphs/mistake"))).toEqual([
    "duplicated-items",
  ]);
  const { runs } = await traceLesson("subgraphs/mistake", {
    edits: [
      ['"refund", refund)', '"refund", () => refund.invoke({ events: [] }))'],
    ],
  });
  expect(finalState(runs[0])).toEqual({ events: ["found", "refunded"] });
});

test("a shared list of messages is not doubled", async () => {
  const { runs } = await traceLesson("subgraphs/mistake", {
    edits: [
      [/new ReducedValue.*?\}\)/s, "MessagesValue"],
      ["ReducedValue", "MessagesValue"],
    ],
  });
  expect(finalState(runs[0])).toHaveProperty("events.length", 2);
});

test.for([
  ["no graph", "graph: Command.PARENT,", ""],
  [
    "PARENT as the goto",
    /graph: Command.PARENT,\s*goto: "manager"/,
    "goto: Command.PARENT",
  ],
] as const)("with %s, the jump is lost in silence", async ([, from, to]) => {
  const trace = await traceLesson("subgraphs/escalate", {
    edits: [[from, to]],
  });
  expect(pathOf(trace.runs[0])).toBe("refund");
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(idsOf(trace)).toContain("unknown-destination");
});

test("the parent's fixed edge fires alongside the jump", async () => {
  const edge = `.addNode("notify", () => ({})).addEdge("refund", "notify")`;
  const { runs } = await traceLesson("subgraphs/escalate", {
    edits: [['.addEdge(START, "refund")', `${edge}$&`]],
  });
  expect(pathOf(runs[0])).toBe("refund > manager, notify");
});

describePython("in Python", () => {
  test("the jump works with no destinations", async () => {
    const { runs } = await traceLesson("subgraphs/escalate.py", {
      edits: [[', destinations=("manager",)', ""]],
    });
    expect(pathOf(runs[0])).toBe("refund > manager");
  });

  test("the inner node cannot declare the parent's node", async () => {
    const { ending } = await traceLesson("subgraphs/escalate.py", {
      edits: [
        ["import TypedDict", "import Literal, TypedDict"],
        ["| Command:", '| Command[Literal["manager"]]:'],
      ],
    });
    expect(ending.error.message).toContain("Found edge ending at unknown node");
  });
});

test("with no ends, the parent does not compile", async () => {
  const { ending } = await traceLesson("subgraphs/escalate", {
    edits: [[', { ends: ["manager"] }', ""]],
  });
  expect(ending.error.name).toBe("UnreachableNodeError");
});
