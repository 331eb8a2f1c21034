import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fromPython, toPython } from "./editable-python.ts";

test.for([
  '\ufeff{"a":\u00a0[-1, True], "b": "好，：None"}',
  "{'a': (-1, True,),  # two\r\n 'b': '''好，：None''',}\r\n",
  'dict(a=[-1, true], b=("\\u597d，：None"))',
  "｛“a”：【－１，True】，\u3000b：‘好，：None’｝",
])("reads %s as clean Python", (typed) => {
  expect(fromPython(typed)).toEqual({ a: [-1, true], b: "好，：None" });
});

test.for([
  ["(1,)", [1]],
  ["[1_000, .5, 2e3]", [1000, 0.5, 2000]],
  ["[r'\\n', '\\d\\n\\'']", ["\\n", "\\d\n'"]],
  ["{1, 2}", { $: "set", items: [1, 2] }],
  ["{None: 1}", { $: "map", entries: [[null, 1]] }],
  ["12345678901234567890", { $: "bigint", text: "12345678901234567890" }],
  ['HumanMessage("hi")', { $: "message", role: "human", fields: { content: "hi" } }],
  ['{"$": "date", "__proto__": 1}', { $$: "date", $__proto__: 1 }],
])("reads %s", ([typed, value]) => {
  expect(fromPython(typed)).toEqual(value);
});

test.for([
  ['{\n "a": tea }', { reason: "word", found: "tea", line: 2, column: 7 }],
  ['{"a": 1 "b": 2}', { reason: "character", found: '"b"', column: 9 }],
  ['{"a": 1, "b"}', { reason: "character", found: '"b"', column: 10 }],
  ['{"a": "x\ny"}', { reason: "lineBreak", line: 1 }],
  ["range(3)", { reason: "word", found: "range" }],
  ["1 + 2", { reason: "character", found: "+" }],
  ["[1, 2", { reason: "unfinished" }],
  [" ", { reason: "empty" }],
  ["1".repeat(200_001), { reason: "long" }],
  ["[".repeat(99_999), { reason: "deep" }],
])("names the cause and place of mistake %#", ([typed, expected]) => {
  expect(() => fromPython(typed)).toThrow(expect.objectContaining(expected));
});

test("a state is written as Python, and only what is edited changes", () => {
  const state = (content, day) => ({
    at: { $: "date", text: day },
    seen: { $: "set", items: [] },
    plan: { $: "opaque", text: "[Function: plan]" },
    order: { $: "instance", name: "Order", fields: { paid: false } },
    messages: [{ $: "message", role: "ai", fields: { content, id: null } }],
  });
  const text = toPython(state("tea", "2026-01-01"));
  expect(text).toBe(`{
    "at": "2026-01-01",
    "seen": set(),
    "plan": "<function plan>",
    "order": Order(paid=False),
    "messages": [AIMessage(content="tea", id=None)],
}`);
  const edited = text.replace("tea", "milk").replace("01-01", "02-02");
  expect(fromPython(edited, state("tea", "2026-01-01"))).toEqual(state("milk", "2026-02-02"));
});

test("any text or number comes back as it was written", async () => {
  const items = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.integer(), fc.boolean());
  await fc.assert(
    fc.property(fc.array(items), (list) => void expect(fromPython(toPython(list))).toEqual(list)),
  );
});
