import { expect, test } from "vitest";
import { fromText, toText } from "./editable.ts";

test.for([
  '\ufeff{"a":\u00a0[1, true], "b": "好，：None"}',
  "{a: [1, True,], b: '好，：None',}\r\n",
  "｛“a”：【１，true】，\u3000‘b’：“好，：None”｝",
])("reads %s as clean JSON", (typed) => {
  expect(fromText(typed)).toEqual({ a: [1, true], b: "好，：None" });
});

test.for([
  ["{\n a: tea }", { reason: "word", found: "tea", line: 2, column: 5 }],
  ["{a: 1 b: 2}", { reason: "character", found: "b", column: 7 }],
  ["{a: 1；}", { reason: "character", found: "；" }],
  ['{a: "x\ny"}', { reason: "lineBreak", line: 1 }],
  ["[1, 2", { reason: "unfinished" }],
  ["12345678901234567890", { reason: "digits" }],
  ["[".repeat(99) + "]".repeat(99), { reason: "deep" }],
])("names the cause and place of mistake %#", ([typed, expected]) => {
  expect(() => fromText(typed)).toThrow(expect.objectContaining(expected));
});

test("a learner's keys never read as tags", () => {
  const value = fromText('{ $: "date", $ref: 1, __proto__: 2 }');
  expect(value).toEqual({ $$: "date", $$ref: 1, $__proto__: 2 });
  expect(fromText(toText(value))).toEqual(value);
});

test("an edited message stays a message, and a date a date", () => {
  const state = (content) => ({
    at: { $: "date", text: "2026-01-01T00:00:00.000Z" },
    messages: [{ $: "message", role: "ai", fields: { content, id: "1" } }],
  });
  expect(fromText(toText(state("tea")).replace("tea", "milk"), state("tea"))).toEqual(
    state("milk"),
  );
});
