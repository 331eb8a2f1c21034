import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import * as langgraph from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { expect, test } from "vitest";
import { z } from "zod";
import { inPython } from "../../src/course/reference/python.ts";
import { DIFFERENCES } from "./differences.ts";
import { ERROR_NOTES } from "./error-notes.ts";
import { FINDING_NOTES } from "./finding-notes.ts";
import { NAMES } from "./names.ts";
import recorded from "./python/recorded.json";

const { Command, interrupt, MemorySaver, MessagesValue } = langgraph;
const { ReducedValue, START, StateGraph, StateSchema } = langgraph;

const State = new StateSchema({
  draft: z.string(),
  messages: MessagesValue,
  items: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
const thread = { configurable: { thread_id: "1" } };
const idle = () => ({});
const review = () => ({ draft: interrupt("Refund?") });
const saving = (builder) =>
  builder.compile({ checkpointer: new MemorySaver() });
const chunks = async (stream) => Array.fromAsync(await stream);

/** As in python/graphs.py. */
function build(nodes, edges = `>${Object.keys(nodes)[0]}`) {
  const builder = new StateGraph(State).addNode(nodes);
  for (const [from, to] of edges.split(" ").map((edge) => edge.split(">")))
    builder.addEdge(from || START, to);
  return builder;
}

/** For each row that no page runs: a probe, and what it returns or the name of what it throws. */
const IN_TYPESCRIPT = {
  "unset-key": [
    async () =>
      (
        await build({ a: ({ draft }) => ({ draft: typeof draft }) })
          .compile()
          .invoke({})
      ).draft,
    "undefined",
  ],
  "mutation-after-resume": [
    async () => {
      const a = (state) => void state.items.push("gift");
      const graph = saving(build({ a, review }, ">a a>review"));
      await graph.invoke({ items: ["tea"] }, thread);
      return (await graph.invoke(new Command({ resume: "yes" }), thread)).items;
    },
    ["tea", "gift"],
  ],
  "orphan-node": [
    () => build({ a: idle, b: idle }).compile(),
    "UnreachableNodeError",
  ],
  "no-entry": [
    () => build({ a: idle, b: idle }, "a>b").compile(),
    "UnreachableNodeError",
  ],
  "edge-to-list": [
    () =>
      build({ a: idle, b: idle, c: idle }).addEdge("a", ["b", "c"]).compile(),
    "UnreachableNodeError",
  ],
  "drawing-without-map": [
    async () => {
      const builder = build({ a: idle, b: idle, c: idle });
      const { edges } = await builder
        .addConditionalEdges("a", () => "b")
        .compile()
        .getGraphAsync();
      return edges
        .flatMap(({ source, target }) => (source === "a" ? target : []))
        .sort();
    },
    ["__end__", "b", "c"],
  ],
  "tool-throws": [
    async () => {
      const down = () => Promise.reject(new Error("service down"));
      const tools = new ToolNode([
        tool(down, { name: "look_up", schema: z.object({}) }),
      ]);
      const tool_calls = [{ id: "1", name: "look_up", args: {} }];
      const input = { messages: [new AIMessage({ content: "", tool_calls })] };
      const { type, content } = (
        await build({ tools }).compile().invoke(input)
      ).messages.at(-1);
      return [type, content];
    },
    ["tool", expect.stringContaining("service down")],
  ],
  "remaining-steps": [
    () => Object.keys(langgraph).filter((name) => /remaining/i.test(name)),
    [],
  ],
  "limit-in-compile": [
    async () => {
      const a = (_, config) => ({ draft: `${config.recursionLimit}` });
      return (await build({ a }).compile({ recursionLimit: 5 }).invoke({}))
        .draft;
    },
    "25",
  ],
  "pause-without-checkpointer": [
    () => build({ review }).compile().invoke({}),
    "GraphValueError",
  ],
  "empty-update": [
    () => chunks(build({ wait: idle }).compile().stream({})),
    [{ wait: {} }],
  ],
  "values-at-pause": [
    async () => {
      const config = { ...thread, streamMode: "values" };
      const all = await chunks(
        saving(build({ review })).stream({ draft: "x" }, config),
      );
      return Object.keys(all.at(-1));
    },
    ["__interrupt__"],
  ],
};

/** What each sentence about Python rests on, whether in a row or on an error's or finding's page. */
const IN_PYTHON = {
  differences: {
    "unset-key": "raised KeyError",
    "mutation-after-resume": "returned ['tea']",
    "orphan-node": "returned {'items': ['a']}",
    "no-entry": "raised ValueError: Graph must have an entrypoint",
    "edge-to-list": "raised TypeError",
    "drawing-without-map": "returned ['__end__']",
    "tool-throws": "raised RuntimeError: service down",
    "remaining-steps": "returned [9, 8, 7]",
    "limit-in-compile": "raised TypeError",
    "pause-without-checkpointer": "returned ['Refund?']",
    "empty-update": "returned [{'wait': None}]",
    "values-at-pause": "returned ['__interrupt__', 'draft', 'items']",
  },
  errors: {
    "recursion-limit": "raised GraphRecursionError: Recursion limit of 10007 ",
    "unknown-route": "raised KeyError: 'invoice'",
    "unknown-send": "returned None logged Ignoring unknown node name",
    "invalid-field": "returned {'items': [], 'quantity': '2'}",
    "invalid-input": "raised ValidationError",
    "unreachable-node": "returned {'items': ['paid']}",
    "node-named-like-key": "returned {'items': [], 'draft': 'Sales rose.'}",
    "stream-not-awaited": "returned [{'greet': ",
    "missing-checkpointer": "raised ValueError: No checkpointer set",
    "empty-resume": "raised UnboundLocalError",
  },
  findings: {
    "undeclared-key": "returned {'items': []}",
    "mutated-state":
      "returned ([{'add_gift': None}], {'items': ['tea', 'gift']})",
    "mutating-reducer": "returned {'items': ['tea', 'gift', 'gift']}",
    "duplicated-items": "returned {'items': ['paid', 'paid', 'shipped']}",
    "empty-list-kept": "returned {'items': ['tea']}",
    "join-ran-twice":
      "returned {'items': ['knead', 'salad', 'bake', 'serve', 'serve']}",
    "join-never-ran": "returned {'items': ['pack']}",
    "goto-plus-edge": "returned {'items': ['paid', 'held']}",
    "unknown-destination": "returned None logged Task detect",
    "empty-fan-out": "returned {'items': []}",
    "limit-misplaced": "returned {'items': [], 'quantity': 30}",
    "swallowed-interrupt": "returned {'items': [], 'answer': 'unavailable'}",
    "node-reran": "returned ['email', 'email']",
    "one-answer-many-pauses": "raised RuntimeError: When there are multiple",
    "restarted-not-resumed": "returned ['prepared', 'prepared']",
  },
};

const read = (pattern) =>
  globSync(`content/reference/${pattern}`)
    .sort()
    .map((path) => readFileSync(path, "utf8"))
    .join("");

function expectInPython(group, id, start = IN_PYTHON[group][id]) {
  const seen = Object.entries(inPython(group, id)).flat().join(" ");
  expect(seen.slice(0, start.length)).toBe(start);
}

test("the Python recording is of today's probes (if not, run python/record.py)", () => {
  expect(recorded).toMatchObject({
    format: "superstep-python-probes",
    version: 1,
    sources: createHash("sha256").update(read("python/*.py")).digest("hex"),
  });
});

test.each(DIFFERENCES.filter(({ shownIn }) => !shownIn))(
  "in TypeScript, $id",
  async ({ id }) => {
    const [probe, expected] = IN_TYPESCRIPT[id];
    expect(
      await Promise.resolve()
        .then(probe)
        .catch(({ name }) => name),
    ).toEqual(expected);
  },
);

test.each(DIFFERENCES)("in Python, $id", ({ id, shownIn = "differences" }) => {
  expectInPython(shownIn, id);
});

test.each(Object.entries(ERROR_NOTES))(
  "Python does what the page of %s says",
  (id, notes) => {
    expect("python" in notes.zh).toBe("python" in notes.en);
    expectInPython(
      "errors",
      id,
      notes.en.python ? IN_PYTHON.errors[id] : "raised ",
    );
  },
);

test.each(Object.keys(FINDING_NOTES))(
  "Python does what the page of %s says",
  (id) => {
    expectInPython("findings", id);
  },
);

test("every spelling is found in a program that ran", () => {
  const missingFrom = (source, side) =>
    NAMES.map((row) => row[side]).filter((spelling) => {
      const parts = spelling
        .replace(/\s/g, "")
        .split("…")
        .map((part) => part.replace(/\W/g, "\\$&"));
      return !new RegExp(parts.join(".*?")).test(source.replace(/\s/g, ""));
    });
  expect(missingFrom(read("cheat-sheet/*.ts"), "typescript")).toEqual([]);
  expect(missingFrom(read("python/names.py"), "python")).toEqual([]);
  expect(
    Object.values(recorded.names).filter((probe) => "raised" in probe),
  ).toEqual([]);
});
