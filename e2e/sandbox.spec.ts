// What only the built-in runtime does. `contract.spec.ts` holds it to Node in errors and endings.
import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./fixtures.ts";
import { expectOutputOf } from "./support/expect-plain-output.ts";
import { runInPlainNode } from "./support/plain-node.ts";
import { openRuntime } from "./support/runtime-harness.ts";

async function open(page) {
  const run = await openRuntime(page);
  return async (program) => {
    const trace = fold(await run(program));
    return { ...trace, lines: trace.console.map(({ text }) => text) };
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

test("a program lasts as long as the timers that Node would wait for", async ({ page }) => {
  const run = await open(page);
  const timers = await run(`
    setTimeout(() => console.log("never"), 60_000).unref();
    const ticking = setInterval(() => { console.log("tick"); clearInterval(ticking); }, 20);
    setImmediate(() => console.log("immediate"));`);
  expect(timers).toMatchObject({ lines: ["immediate", "tick"], ending: { kind: "finished" } });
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
