import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import type { Value } from "../../trace/value.ts";
import { addedItems } from "./added-items.ts";
import { ValueView } from "./ValueView.tsx";

const html = (value: Value, before?: Value) => render(h(ValueView, { value, before, lang: "en" }));
const text = (markup: string) => markup.replace(/<[^>]*>/g, "").replaceAll("&quot;", '"');
const marked = (markup: string) => (markup.match(/<ins.*?<\/ins>/g) ?? []).map(text);

test("a short value takes one line and has nothing to press", () => {
  expect(text(html({ found: true }))).toBe("{ found: true }");
  expect(html({ found: true })).not.toContain("<button");
});

test("markup in a value or a key stays text", () => {
  expect(html({ "<img>": "<img>".repeat(30) })).not.toContain("<img");
});

test("what a short list gained is marked", () => {
  expect(marked(html(["a", "a", "b"], ["a"]))).toEqual(['"a"', '"b"']);
});

test("a list that keeps its last few items gained only the newest", () => {
  expect(addedItems([1, 2, 3], [2, 3, 4])).toEqual([2]);
});

test("a long list shows one page, which holds what was added", () => {
  const list = Array.from({ length: 10_000 }, (_, i) => i);
  const markup = html(list, list.slice(0, -2));
  expect(marked(markup)).toEqual(["9998", "9999"]);
  expect(text(markup)).toContain("9,992 earlier");
  expect(markup.length).toBeLessThan(2000);
  expect(text(html(list))).toContain("9,992 more");
});

test("long text shows its start and says how much is left", () => {
  expect(text(html("x".repeat(1200)))).toBe(`"${"x".repeat(200)}…1,000 more characters`);
});

test("large values inside another start folded, and are not rendered", () => {
  const markup = html([{ padding: "x".repeat(60), deep: "unseen" }]);
  expect(markup).toContain('aria-expanded="false"');
  expect(markup).not.toContain("unseen");
});
