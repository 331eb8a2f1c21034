// What every runtime must do alike: Node, the built-in runtime, and WebContainer on the stand-in.
import { conformancePrograms } from "../src/runtime/node/conformance.ts";
import { recordProgram } from "../src/runtime/node/record.ts";
import { comparable } from "../src/trace/comparable.ts";
import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./support/every-runtime.ts";
import { expectOutputOf } from "./support/expect-plain-output.ts";
import { runInPlainNode } from "./support/plain-node.ts";
import { openUnrecorded } from "./support/unrecorded.ts";

const APPROVAL = `
import { Annotation, interrupt, MemorySaver, START, StateGraph } from "@langchain/langgraph";
export const graph = new StateGraph(Annotation.Root({ n: Annotation, answer: Annotation }))
  .addNode("double", ({ n }) => ({ n: n.valueOf() * 2 }))
  .addNode("ask", async () => {
    await new Promise((resolve) => setTimeout(resolve, 1));
    return { answer: interrupt("批准吗？") };
  })
  .addEdge(START, "double").addEdge("double", "ask")
  .compile({ checkpointer: new MemorySaver() });`;

const invoke = (n) => ({ kind: "invoke", graph: 0, input: { n } });

// `runtime-check.spec.ts` holds both browser runtimes to Node's traces of these same programs.
test("each conformance program prints what plain Node prints, recorded or not", async ({
  page,
}) => {
  const unrecorded = await openUnrecorded(page);
  const programs = conformancePrograms();
  test.setTimeout(30_000 + programs.size * 20_000);
  for (const [name, program] of programs) {
    await test.step(name, async () => {
      const { events } = await recordProgram(program);
      const [plain, bare] = await Promise.all([runInPlainNode(program), unrecorded(program)]);
      expect(bare.filter(({ type }) => type === "run")).toEqual([]);
      expectOutputOf(plain, events, name);
      expectOutputOf(plain, bare, `${name}, unrecorded`);
    });
  }
});

test("invoke, resume and fork add the same runs, even after a failure", async ({ agreed }) => {
  const resume = (run) => (trace) => {
    const answers = { [trace.runs[run].outcome.interrupts[0].id]: "好\r\n" };
    return { kind: "resume", run, answers };
  };
  const fork = ({ runs }) => {
    const { checkpoint } = runs[2].steps[1];
    return { kind: "fork", run: 2, checkpoint, update: { n: 100 } };
  };
  const { runs, events } = await agreed((run) =>
    run(`${APPROVAL}\nawait graph.invoke({ n: null }, { configurable: { thread_id: "own" } });`, [
      invoke(null),
      invoke(21),
      resume(2),
      fork,
      resume(4),
    ]),
  );
  const outcomes = runs.map(({ outcome }) => outcome.kind);
  expect(outcomes).toEqual(["failed", "failed", "paused", "finished", "paused", "finished"]);
  expect(runs[3].steps.at(-1).after).toEqual({ n: 42, answer: "好\r\n" });
  expect(runs[5].steps.at(-1).after).toEqual({ n: 100, answer: "好\r\n" });
  expect(events.filter(({ type }) => type === "exit")).toHaveLength(6);
});

test("in the browser, a graph is found by its export even after a failure", async ({
  runtimes,
}) => {
  // Node gives no exports of a module that threw.
  const program = `${APPROVAL}\nthrow new Error("late");`;
  const requests = [{ ...invoke(1), graph: "graph" }];
  const events = await runtimes.webcontainer(program, requests);
  expect(fold(events).runs).toMatchObject([{ outcome: { kind: "paused" } }]);
  expect(comparable(events)).toEqual(comparable(await runtimes.builtin(program, requests)));
});

test("a program that fails ends with the same error, at the same line", async ({ agreed }) => {
  const library = "type A = {\n};\nexport async function go() {\n  await 1;\n  null.x;\n}";
  const cases = [
    [
      { "main.ts": 'import { go } from "./lib/工具 a.ts";\ngo();', "lib/工具 a.ts": library },
      "TypeError",
      "lib/工具 a.ts",
      5,
    ],
    [
      "for (const n of [1])\n  while (n)\n    throw new RangeError('太大');",
      "RangeError",
      "main.ts",
      3,
    ],
    ["\nsetTimeout(() => null.x, 5);\nsetInterval(() => {}, 5);", "TypeError", "main.ts", 2],
  ];
  for (const [program, name, file, line] of cases) {
    const { ending } = await agreed((run) => run(program));
    expect(ending.error).toMatchObject({ name, location: { file, line } });
  }
  const rejected = await agreed((run) => run("Promise.reject({ why: 1 })"));
  expect(rejected.ending.error.message).toBe("{ why: 1 }");
});

test("a program that cannot be loaded is refused alike by both browser runtimes", async ({
  runtimes,
}) => {
  // Node words these itself, and is only ever given programs that load.
  const cases = [
    ["let a;\nlet a;", "SyntaxError", 2],
    ['\n\nimport { Nope } from "zod"; Nope;', "SyntaxError", 3],
    ['\nimport "./missing.ts";', "Error", 2],
  ];
  for (const [source, name, line] of cases) {
    const program = {
      "main.ts": 'console.log("early");\nimport "./工具 a.js";',
      "工具 a.ts": source,
    };
    const events = await runtimes.webcontainer(program);
    const error = { name, location: { file: "工具 a.ts", line } };
    expect(events).toMatchObject([{ type: "exit", ending: { error } }]);
    expect(events).toEqual(await runtimes.builtin(program));
  }
});

test("process.exit and an await that never settles end a program alike", async ({ agreed }) => {
  const exits = "setInterval(() => {}, 5); console.log(1); process.exit(); console.log(2);";
  expect(await agreed((run) => run(exits))).toMatchObject({
    lines: ["1"],
    ending: { kind: "finished" },
  });
  expect((await agreed((run) => run("process.exit(3)"))).ending.error.code).toBe("EXIT_CODE");
  const unsettled = await agreed((run) => run(`${APPROVAL}\nawait new Promise(() => {})`));
  expect(unsettled.ending.error.code).toBe("UNSETTLED_AWAIT");
});

test("Stop ends an endless loop, and the next program runs", async ({ agreed }) => {
  const stopOnceItPrints = (run, source) =>
    new Promise((resolve) => {
      const all = [];
      const execution = run.start({ "main.ts": source }, (events) => {
        all.push(...events);
        if (all.at(-1)?.type === "exit") resolve(all);
        else if (all.length > 0) execution.stop();
      });
    });
  for (const loop of ["while (true) {}", "for (;;) await null;"]) {
    const stopped = await agreed((run) => stopOnceItPrints(run, `console.log("in");\n${loop}`));
    expect(stopped).toMatchObject({ lines: ["in"], ending: { kind: "stopped" } });
  }
  const next = await agreed((run) => run(APPROVAL, [invoke(1)]));
  expect(next.runs[0].outcome.kind).toBe("paused");
});

test("console text arrives as it was printed, up to the limit", async ({ agreed }) => {
  const flood = await agreed((run) =>
    run("for (let n = 0; n < 8000; n++) console.log(`第 ${n} 行`);").then((events) => {
      // How often the count is reported on the way depends on time.
      const last = events.findLast(({ type }) => type === "dropped");
      return events.filter((event) => event.type !== "dropped" || event === last);
    }),
  );
  expect(flood.lines).toEqual(Array.from({ length: 5000 }, (_, n) => `第 ${n} 行`));
  expect(flood.events).toContainEqual({ type: "dropped", lines: 3000 });

  const exit = JSON.stringify([{ type: "exit", ending: { kind: "stopped" } }]);
  const texts = [
    `@superstep:1:1:${exit.length}:${exit}\n`,
    "ready\n",
    "a\r\nb\x1b[31m\\u4e2d\0\n",
    `${"状态🥟".repeat(10_000)}\n`,
    "没有换行",
  ];
  const odd = await agreed((run) =>
    run(
      `console.error("错误", 1); for (const text of ${JSON.stringify(texts)}) process.stdout.write(text);`,
    ),
  );
  const printed = odd.events.filter(({ type }) => type === "output").map(({ text }) => text);
  expect(printed.join("")).toBe(`错误 1\n${texts.join("")}`);
  expect(odd.ending).toEqual({ kind: "finished" });
});
