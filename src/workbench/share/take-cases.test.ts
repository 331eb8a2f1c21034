import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gradeToEnd } from "../../runtime/grade-to-end.ts";
import { startInNode } from "../../runtime/node/node-runtime.ts";
import { matches } from "../../trace/checks/pattern.ts";
import { isValue } from "../../trace/is-value.ts";
import { wordMismatch } from "../exercise/word-mismatch.ts";
import { checkOf, patternOf } from "./case-checks.ts";
import { takeCases, withGraphExported } from "./take-cases.ts";

const grade = (program, checks) => gradeToEnd((listener) => startInNode(program, listener), checks);
const program = (body, node = "work") => ({
  "main.ts": `import { START, StateGraph, StateSchema, MessagesValue, MemorySaver, interrupt } from "@langchain/langgraph";
import { z } from "zod";
const State = new StateSchema({ n: z.number(), extra: z.any(), messages: MessagesValue });
export const graph = new StateGraph(State).addNode("${node}", ({ n }) => { ${body} })
  .addEdge(START, "${node}").compile({ checkpointer: new MemorySaver() });`,
});
const starter = program("return {};");
const inputs = [{ n: 2 }, { n: 0 }];
const take = (solution, samePath = false) =>
  takeCases(grade, { solution, starter, inputs, samePath });
const kinds = async (answer, cases) =>
  (
    await grade(
      answer,
      cases.map((each) => checkOf(each)),
    )
  ).verdicts.map(({ kind }) => kind);

test("another right answer passes, though ids and random values differ, and a wrong one fails", async () => {
  const answer = (n, node) =>
    program(
      `if (n === 0) interrupt("zero?");
      return { n: ${n}, extra: Math.random(), messages: [{ role: "ai", content: "done" }] };`,
      node,
    );
  const { cases, varying } = await take(answer("n * 3"), true);
  expect(varying).toEqual(["extra"]);
  expect(cases).toMatchObject([
    { outcome: "finished", result: { n: 6 }, path: "work" },
    { outcome: "paused", interrupts: ["zero?"] },
  ]);
  expect(await kinds(answer("n + n + n"), cases)).toEqual(["passed", "passed"]);
  expect(await kinds(answer("n * 2"), cases)).toEqual(["failed", "passed"]);
  expect(await kinds(answer("n * 3", "other"), cases)).toEqual(["failed", "failed"]);
});

test.each([
  [{ problem: "no-graph" }, { "main.ts": "" }],
  [{ problem: "failed", input: 2 }, program('if (n === 0) throw new Error("no"); return {};')],
  [{ problem: "unsteady", input: 1 }, program("interrupt(Math.random());")],
  [{ problem: "solved" }, starter],
])("no exercise is made: $problem", async (reason, solution) => {
  expect(await take(solution)).toMatchObject(reason);
});

test("a graph is exported once", () => {
  const exported = (code) => withGraphExported({ "main.ts": code })["main.ts"];
  expect(exported("let a;\nconst graph = 1;")).toBe("let a;\nexport const graph = 1;");
  for (const code of ["export const graph = 1;", "const graph = 1;\nexport { graph };"]) {
    expect(exported(code)).toBe(code);
  }
});

test("any value in a link matches itself, is never read as a matcher, and can be worded", async () => {
  const tags = ["set", "message", "undefined", "any-order", "not", "anything", "role"];
  const keys = ["$", "$$", "$__proto__", "items", "role", "fields", "content", "tool_calls"];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, ...tags),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 3 }),
      fc.record({ $: fc.constant("set"), items: fc.array(tie("value"), { maxLength: 2 }) }),
    ),
  }));
  await fc.assert(
    fc.property(
      value.filter((json) => isValue(json)),
      (each) => {
        const expected = patternOf(each);
        expect([matches(each, expected), matches("other", expected)]).toEqual([true, false]);
        const wording = wordMismatch({ subject: "result", expected, actual: {} }, "en");
        expect(wording.expected.length).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
