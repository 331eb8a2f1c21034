import { expect, test } from "vitest";
import { spokenDefinition, termOf, termsIn } from "./glossary.ts";

test("a term has one anchor in both languages", () => {
  expect(termOf("superstep", "zh")).toMatchObject({
    name: "超步",
    url: "/zh/reference/glossary/#superstep",
  });
  expect(termOf("superstep", "en").url).toBe("/en/reference/glossary/#superstep");
});

test("a screen reader is given both spellings", () => {
  expect(spokenDefinition(termOf("edge", "en"))).toContain("by addEdge (Python: add_edge), is");
});

test.each(["super-step", "constructor", ""])("the id %j is refused, with the choices", (id) => {
  expect(() => termOf(id, "en")).toThrow(`unknown term "${id}"; expected one of graph, `);
});

test.each(["en", "zh"])("no two terms share a name, and code marks pair up, in %s", (lang) => {
  const terms = termsIn(lang);
  expect(new Set(terms.map(({ name }) => name)).size).toBe(terms.length);
  expect(terms.filter(({ definition }) => definition.split("`").length % 2 === 0)).toEqual([]);
});
