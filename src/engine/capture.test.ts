import { AIMessage } from "@langchain/core/messages";
import { Command, Overwrite, Send } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { isValue } from "../trace/is-value.ts";
import { entriesOf } from "../trace/value.ts";
import { capture, ValueTooLarge } from "./capture.ts";
import { revive } from "./revive.ts";

test("what JSON cannot hold comes back the same from the trace's form", () => {
  const live = {
    list: [undefined, NaN, -0, -Infinity, 10n ** 30n],
    when: new Date(5),
    lookup: new Map([[{ id: 1 }, new Set(["a"])]]),
    $: "a key like the tag",
    reset: new Overwrite([]),
    next: new Command({ goto: [new Send("cook", { dish: "rice" })], update: { a: 1 } }),
  };
  const recorded = JSON.parse(JSON.stringify(capture(live)));
  expect(isValue(recorded)).toBe(true);
  expect(revive(recorded)).toEqual(live);
});

test("a message keeps its role, content and tool calls", () => {
  const calls = [{ id: "1", name: "look_up", args: { order: "A123" } }];
  const recorded = capture(new AIMessage({ content: "", tool_calls: calls }));
  expect(recorded).toEqual({
    $: "message",
    role: "ai",
    fields: { content: "", tool_calls: calls },
  });
  expect(revive(recorded)).toBeInstanceOf(AIMessage);
});

test("a cycle is marked, and a value that merely appears twice is not", () => {
  const shared = { n: 1 };
  const live = { twice: [shared, shared], self: {} };
  live.self = live;
  expect(capture(live)).toEqual({ twice: [shared, shared], self: { $: "circular" } });
});

test("a key named __proto__ stays a key", () => {
  expect(entriesOf(capture(JSON.parse('{"__proto__": 1}')))).toEqual([["__proto__", 1]]);
});

test("getters are not called, and a throwing proxy does no harm", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const live = {
    proxy,
    get costly() {
      throw new Error("called");
    },
  };
  expect(capture(live)).toEqual({
    proxy: { $: "opaque", text: "[unreadable]" },
    costly: { $: "opaque", text: "[Getter]" },
  });
});

test("nesting of any depth gives a valid value", () => {
  let live = new Map();
  for (let i = 0; i < 10_000; i++) live = new Map([["inner", live]]);
  expect(isValue(capture(live))).toBe(true);
});

test("an unchanged value is the previous capture itself, and a mutated one is not", () => {
  const live = { notes: [{ at: new Date(0), tags: new Map([["a", new Set([1])]]) }], other: [1] };
  const first = capture(live);
  expect(capture(live, first)).toBe(first);
  live.notes[0].tags.get("a").add(2);
  const second = capture(live, first);
  expect(second).not.toEqual(first);
  expect(second.other).toBe(first.other);
});

test("a value larger than a trace is refused before it is copied whole", () => {
  let live = ["x".repeat(1000)];
  for (let i = 0; i < 40; i++) live = [live, live];
  expect(() => capture(live)).toThrow(ValueTooLarge);
});
