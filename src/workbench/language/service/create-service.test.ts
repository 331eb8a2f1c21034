import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programOf } from "../../../course/shared-files.ts";
import { PACKAGES } from "../../../engine/packages.ts";
import { gatherTypings } from "../build/gather-typings.ts";
import { createService } from "./create-service.ts";

const service = createService(gatherTypings());

const HEAD = `import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
const State = new StateSchema({ topic: z.string(), tries: z.number() });
const idle = () => ({});
`;

/** A question about `main.ts`, at the `‸` in it. */
function about(code: string, { files = {}, container = false } = {}) {
  const program = { ...files, "main.ts": code.replace("‸", "") };
  return { program, file: "main.ts", container, position: code.indexOf("‸") };
}

const names = (code: string) => service.suggest(about(code))?.suggestions.map(({ name }) => name);
const advice = (code: string) =>
  service.problems(about(HEAD + code)).map((problem) => "message" in problem && problem.advice);

test.each(globSync("content/{lessons/*/*,playground}/main.ts"))("%s has no problem", (main) => {
  const program = programOf(readFileSync(main, "utf8"));
  expect(service.problems({ program, file: "main.ts", container: false, position: 0 })).toEqual([]);
});

test("every package of the sandbox has its real typings", () => {
  const lines = [...PACKAGES.keys()].map((name) => `(await import("${name}")).noSuchExport;`);
  expect(service.problems(about(lines.join("\n")))).toMatchObject(
    lines.map(() => ({ message: expect.stringContaining("'noSuchExport' does not exist") })),
  );
});

test("the sandbox's globals are known, and a page's are not", () => {
  const code = `console.log(process.env.KEY, crypto.randomUUID(), structuredClone({}));
    setTimeout(() => {}, 1).unref(); new AbortController(); document;`;
  expect(service.problems(about(code))).toMatchObject([{ from: code.indexOf("document") }]);
});

test("what only WebContainer can import is a problem only in the built-in sandbox", () => {
  const code = `import fs from "node:fs"; import pad from "left-pad";
    import type { Thing } from "erased"; pad(fs.readFileSync("a") as Thing);`;
  expect(service.problems(about(code, { container: true }))).toEqual([]);
  expect(service.problems(about(code))).toMatchObject([
    { missingPackage: "node:fs" },
    { missingPackage: "left-pad" },
  ]);
});

test("a file is checked against the others as they change and go", () => {
  const code = `import { n } from "./parts/n.ts"; n.toFixed();`;
  const given = (files: object) => service.problems(about(code, { files }));
  expect(given({ "parts/n.ts": "export const n = 1;" })).toEqual([]);
  expect(given({ "parts/n.ts": "export const n = '1';" })).toMatchObject([
    { from: code.indexOf("toFixed") },
  ]);
  expect(given({})).toMatchObject([{ from: code.indexOf('"') }]);
});

test.each([
  `g.addEdge(START, "plan");`,
  `g.addEdge("plan", END);`,
  `g.addEdge(["plan"], END);`,
  `const NAME = "plan"; g.addEdge(START, NAME);`,
  `g.addConditionalEdges("plan", () => END);`,
  `g.addConditionalEdges(START, () => "go", { go: "plan" });`,
  `g.addConditionalEdges(START, () => "plan", ["plan"]);`,
  `g.addNode("write", idle).addEdge("write", "plan");`,
  `g.compile({ interruptBefore: ["plan"] });`,
])("unchained calls are explained at %s", (use) => {
  expect(advice(`const g = new StateGraph(State); g.addNode("plan", idle); ${use}`)).toMatchObject([
    { id: "unchained", node: "plan" },
  ]);
});

test("a typo, a late node, another graph's node and other errors are not blamed on chaining", () => {
  const chain = `new StateGraph(State).addNode("search", idle)`;
  const typo = { id: "no-such-node", node: "serach", nearest: "search" };
  expect(advice(`${chain}.addEdge(START, "serach");`)).toEqual([typo]);
  expect(advice(`${chain}.addEdge("serach", END);`)).toEqual([typo]);
  expect(
    advice(
      `const g = new StateGraph(State); g.addNode({ search: idle }); g.addEdge("serach", END);`,
    ),
  ).toEqual([typo]);
  expect(advice(`${chain}.addEdge("search", "b").addNode("b", idle);`)).toMatchObject([
    { id: "added-later", node: "b" },
  ]);
  expect(advice(`${chain}; new StateGraph(State).addEdge(START, "search");`)).toEqual([
    { id: "no-such-node", node: "search" },
  ]);
  expect(advice(`${chain}.addEdge("search", 1);`)).toEqual([undefined]);
});

test("node names, state keys and names yet to be imported are suggested", () => {
  const graph = `${HEAD}new StateGraph(State)`;
  expect(names(`${graph}.addNode("plan", idle).addEdge("‸")`)).toEqual(["__start__", "plan"]);
  expect(names(`${graph}.addNode("plan", (state) => { state.‸ })`)).toEqual(["topic", "tries"]);
  expect(names(`${HEAD}const update: typeof State.Update = { t‸ };`)).toEqual(["topic", "tries"]);
  expect(service.suggest(about(`${HEAD}new Memo‸`))?.suggestions).toContainEqual(
    expect.objectContaining({ name: "MemorySaver", source: "@langchain/langgraph" }),
  );
});

test("a name is described with its docs", () => {
  expect(service.describe(about(`${HEAD}new State‸Graph(State)`))).toMatchObject({
    signature: expect.stringContaining("StateGraph<"),
    docs: expect.stringContaining("Create a new StateGraph"),
  });
});
