import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./fixtures.ts";
import { expectOutputOf } from "./support/expect-plain-output.ts";
import { runInPlainNode } from "./support/plain-node.ts";
import { openRuntime } from "./support/runtime-harness.ts";

async function open(page) {
  const run = await openRuntime(page);
  return async (program, requests?) => {
    const trace = fold(await run(program, requests));
    return { ...trace, lines: trace.console.map(({ text }) => text), error: trace.ending.error };
  };
}

test("a program reaches neither the site's server nor its storage, and leaves nothing behind", async ({
  page,
  baseURL,
}) => {
  const run = await open(page);
  const reached = [];
  page.on(
    "response",
    (response) => response.url().includes("probe") && reached.push(response.url()),
  );
  const { lines } = await run(`
    const url = "${baseURL}/probe.js";
    const attempts = {
      fetch: () => fetch(url),
      nativeFetch: () => WorkerGlobalScope.prototype.fetch.call(self, url),
      xhr: () => { const x = new XMLHttpRequest(); x.open("GET", url, false); x.send(); },
      importScripts: () => importScripts(url),
      import: () => eval("import(url)"),
      indexedDB: () => indexedDB.open("superstep"),
      localStorage: () => localStorage.length,
      caches: () => caches.keys(),
    };
    setTimeout(() => {}, 1000);
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(); console.log(name, "worked"); } catch { console.log(name, "refused"); }
    }
    globalThis.left = "behind";`);
  expect(lines).toHaveLength(8);
  expect(lines.filter((line) => !line.endsWith("refused"))).toEqual([]);
  expect(reached).toEqual([]);
  expect((await run("console.log(globalThis.left, process.env)")).lines).toEqual(["undefined {}"]);
});

test("a program ends when Node would end it", async ({ page }) => {
  const run = await open(page);
  const timers = await run(`
    setTimeout(() => console.log("never"), 60_000).unref();
    const ticking = setInterval(() => { console.log("tick"); clearInterval(ticking); }, 20);
    setImmediate(() => console.log("immediate"));`);
  expect(timers).toMatchObject({ lines: ["immediate", "tick"], ending: { kind: "finished" } });

  const exited = await run(
    `setInterval(() => {}, 5); console.log(1); process.exit(); console.log(2);`,
  );
  expect(exited).toMatchObject({ lines: ["1"], ending: { kind: "finished" } });
  expect((await run("process.exit(3)")).error.code).toBe("EXIT_CODE");
  expect((await run("await new Promise(() => {})")).error.code).toBe("UNSETTLED_AWAIT");
  expect((await run("setTimeout(() => null.x, 5)")).error.name).toBe("TypeError");
  expect((await run("Promise.reject({ why: 1 })")).error.message).toBe("{ why: 1 }");
});

test("a stream asks for more as soon as Node's does, which orders chunks among logs", async ({
  page,
}) => {
  const program = {
    "main.ts": `
      let ticks = 0;
      const pulledAt = [];
      const pull = async (controller) => controller.enqueue(pulledAt.push(await ticks));
      new ReadableStream({ pull }, { highWaterMark: 4 });
      while (ticks < 20) await ticks++;
      console.log(pulledAt);`,
  };
  const run = await openRuntime(page);
  expectOutputOf(await runInPlainNode(program), await run(program), "pulls");
});

test("an error names the learner's file and line", async ({ page }) => {
  const run = await open(page);
  const cases = [
    [
      'import {\n  go,\n} from "./lib/工具 a";\ngo();',
      "type A = {\n};\nexport async function go() {\n  await 1;\n  null.x;\n}",
      "TypeError",
      5,
    ],
    ['console.log("early");\nimport "./lib/工具 a.js";', "let a;\nlet a;", "SyntaxError", 2],
    ['import "./lib/工具 a.ts";', '\n\nimport { Nope } from "zod"; Nope;', "SyntaxError", 3],
    ['import "./lib/工具 a.ts";', '\nimport "../missing.ts";', "Error", 2],
  ];
  for (const [main, library, name, line] of cases) {
    const { error, lines } = await run({ "main.ts": main, "lib/工具 a.ts": library });
    expect(error).toMatchObject({ name, location: { file: "lib/工具 a.ts", line } });
    expect(lines).toEqual([]);
  }
});

test("source runs as people save it, with types imported as values and files in a cycle", async ({
  page,
}) => {
  const run = await open(page);
  const { lines } = await run({
    "main.ts":
      '\uFEFF#!/usr/bin/env node\r\nimport { GraphNode } from "@langchain/langgraph";\r\n' +
      'import data from "./data.json" with { type: "json" };\r\nimport { name } from "./other";\r\n' +
      "export const suffix = '!';\r\nenum Size { Small }\r\nlet node: GraphNode;\r\n" +
      "console.log(name(), data, Size.Small, import.meta.main) // no line break",
    "other.ts":
      '\uFEFFimport { suffix } from "./main"; export const name = () => "cycle" + suffix;',
    "data.json": '\uFEFF{ "n": 1 }',
    "unused.ts": "not ( code",
  });
  expect(lines).toEqual(["cycle! { n: 1 } 0 true"]);
});

test("a graph can be run again after its program failed", async ({ page }) => {
  const run = await open(page);
  const { runs, ending } = await run(
    `import { Annotation, START, StateGraph } from "@langchain/langgraph";
    export const graph = new StateGraph(Annotation.Root({ n: Annotation }))
      .addNode("a", ({ n }) => ({ n: n + 1 })).addEdge(START, "a").compile();
    await graph.invoke({ n: 0 }, { recursionLimit: 1 });`,
    [{ kind: "invoke", graph: "graph", input: { n: 41 } }],
  );
  expect(runs.map(({ outcome }) => outcome.kind)).toEqual(["failed", "finished"]);
  expect(runs[1].steps.at(-1).after).toEqual({ n: 42 });
  expect(ending).toEqual({ kind: "finished" });
});
