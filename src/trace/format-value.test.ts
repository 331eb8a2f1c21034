import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatValue } from "./format-value.ts";
import { fieldsFrom, type Value } from "./value.ts";

test.each<[Value, string]>([
  [
    { id: "A1", "a b": [1, null, true], 状态: {} },
    '{ id: "A1", "a b": [1, null, true], 状态: {} }',
  ],
  ['two\n"lines"', '"two\\n\\"lines\\""'],
  [
    fieldsFrom([
      ["$", 1],
      ["__proto__", 2],
    ]),
    "{ $: 1, __proto__: 2 }",
  ],
  [
    [{ $: "undefined" }, { $: "circular" }, { $: "bigint", text: "7" }],
    "[undefined, [Circular], 7n]",
  ],
  [{ $: "set", items: [1] }, "Set { 1 }"],
  [{ $: "map", entries: [["a", 1]] }, 'Map { "a" => 1 }'],
  [{ $: "error", name: "TypeError", message: "one\n  two" }, "TypeError: one two"],
  [
    { $: "message", role: "ai", fields: { id: "1", content: "Hi" } },
    'AIMessage { content: "Hi", id: "1" }',
  ],
  [{ $: "send", node: "check", payload: { n: 1 } }, 'Send("check", { n: 1 })'],
  [{ $: "command", fields: { goto: "a" } }, 'Command { goto: "a" }'],
  [{ $: "overwrite", value: [] }, "Overwrite([])"],
])("%j is written as %s", (value, text) => {
  expect(formatValue(value)).toBe(text);
});

test.each<[Value, string]>([
  [
    { id: "A1", "a b": [1, null, true, false], 状态: {} },
    '{"id": "A1", "a b": [1, None, True, False], "状态": {}}',
  ],
  [
    [{ $: "circular" }, { $: "bigint", text: "7" }, { $: "number", text: "-Infinity" }],
    "[..., 7, -inf]",
  ],
  [
    [
      { $: "set", items: [1, 2] },
      { $: "set", items: [] },
    ],
    "[{1, 2}, set()]",
  ],
  [{ $: "map", entries: [[1, null]] }, "{1: None}"],
  [{ $: "opaque", text: "[Function: plan]" }, "<function plan>"],
  [{ $: "instance", name: "Order", fields: { paid: true } }, "Order(paid=True)"],
  [
    { $: "message", role: "human", fields: { id: "1", content: "hi" } },
    'HumanMessage(content="hi", id="1")',
  ],
  [{ $: "send", node: "check", payload: { n: 1 } }, 'Send("check", {"n": 1})'],
  [
    { $: "command", fields: { goto: ["a"], graph: "__parent__" } },
    'Command(goto="a", graph=Command.PARENT)',
  ],
  [
    { $: "command", fields: { goto: ["a", "b"], resume: ["a"] } },
    'Command(goto=["a", "b"], resume=["a"])',
  ],
  [{ $: "overwrite", value: [] }, "Overwrite([])"],
])("in Python, %j is written as %s", (value, text) => {
  expect(formatValue(value, Infinity, "python")).toBe(text);
});

test("text cut short is the start of the whole text and an ellipsis, within the limit", async () => {
  const values = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.integer()));
  await fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 40 }), (value, limit) => {
      const [whole, short] = [formatValue(value), formatValue(value, limit)];
      if (whole.length <= limit) return short === whole;
      const start = short.slice(0, -1);
      return (
        short.length <= limit &&
        short.endsWith("…") &&
        whole.startsWith(start) &&
        start.isWellFormed()
      );
    }),
  );
});

test("a list cut short is read no further than is shown", () => {
  const list = Array.from({ length: 10_000 }, (_, i) => i);
  Object.defineProperty(list, 50, { get: () => expect.unreachable() });
  expect(formatValue(list, 12)).toBe("[0, 1, 2, 3…");
});
