import { beforeAll, expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { judge } from "../../trace/checks/judge.ts";
import { fold } from "../../trace/fold.ts";
import { inputsUsed } from "./inputs-used.ts";
import { wordMismatch } from "./word-mismatch.ts";

const SOURCE = `
import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({ careless: z.boolean(), items: z.array(z.string()) });
const graphOf = (name, node) =>
  new StateGraph(State).addNode(name, node).addEdge(START, name).compile();
const inner = graphOf("add", ({ careless, items }) => {
  const longer = careless ? items : [...items];
  longer.push("tea");
  return { items: longer };
});
await inner.invoke({ careless: false, items: [] });
await inner.invoke({ careless: true, items: [] });
await graphOf("wrap", inner).invoke({ careless: true, items: [] });
`;

let clean, careless, nested;
beforeAll(async () => {
  const { events } = await recordProgram({ "main.ts": SOURCE });
  [clean, careless, nested] = fold(events).runs;
});

const verdict = (runs, noFinding = "mutated-state") => judge({ expect: [{ noFinding }] }, runs, []);

test("only the named finding, in the check's own runs, fails the check", () => {
  expect(verdict([clean])).toBeUndefined();
  expect(verdict([careless], "undeclared-key")).toBeUndefined();
});

test("the mismatch leads to the step at fault, in an earlier run or a subgraph", () => {
  const mismatch = verdict([careless, clean]);
  expect(mismatch.run).toBe(careless);
  expect(mismatch.step).toBe(careless.steps[1]);
  expect(verdict([nested]).step.nodes).toEqual(["add"]);
});

test("a finding in a subgraph still shows what the check gave the graph", () => {
  const failed = { kind: "failed", runs: [nested], mismatch: verdict([nested]) };
  expect(inputsUsed({ script: [{ invoke: { careless: true } }] }, failed, "en")).toEqual([
    ["Input", { careless: true }],
  ]);
});

test.for([
  ["en", "rules out", "no such finding", "add changed items in place"],
  ["zh", "不允许", "没有这条诊断", "add 原地修改了 items"],
])("it is told by the finding's title, in %s", ([lang, phrase, wanted, got]) => {
  const { sentence, expected, actual } = wordMismatch(verdict([careless]), lang);
  const join = (pieces) => pieces.map(({ text }) => text).join("");
  expect(sentence).toContain(phrase);
  expect([join(expected), join(actual.pieces)]).toEqual([wanted, got]);
});
