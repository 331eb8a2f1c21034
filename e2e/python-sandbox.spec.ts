// The course's Python is recorded by CPython. A learner runs it in the sandbox, and must see the same.
import { readTrace } from "../src/course/twins/committed-trace.ts";
import { pythonPrograms } from "../src/course/twins/python-programs.ts";
import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { comparable } from "../src/trace/comparable.ts";
import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./fixtures.ts";
import { openPython } from "./support/runtime-harness.ts";
import { sampleOf, TEST_ALL } from "./support/sample.ts";

const reason = reasonToSkip("wheels");
test.skip(reason !== undefined, reason);
test.slow();

/** Each program needs a new interpreter, so by default only some examples from Send onwards run. */
function chosenTwins() {
  const { PYTHON_TWINS } = process.env;
  const usual = TEST_ALL ? "" : String.raw`lessons/[4-6]-.*/main\.py`;
  const twins = pythonPrograms().filter(([file]) => new RegExp(PYTHON_TWINS ?? usual).test(file));
  return PYTHON_TWINS ? twins : sampleOf(twins, 3);
}

test("each twin gives the trace that CPython recorded", async ({ page }) => {
  const twins = chosenTwins();
  test.setTimeout(60_000 + twins.length * 15_000);
  expect(twins).not.toEqual([]);
  const run = await openPython(page);
  for (const [file, program] of twins) {
    const { events } = readTrace(file, program);
    expect.soft(comparable(await run(program)), file).toEqual(comparable(events));
  }
});

const IMPORTS = `import importlib
for name in """
    csv logging.config smtplib sqlite3 unittest.mock
    langchain_core.output_parsers langchain_core.vectorstores.in_memory
    langgraph.pregel.remote pydantic.dataclasses
""".split():
    importlib.import_module(name)
from langgraph_sdk import get_client
print("imported")
import langchain_openai
`;

const FAILS_IN_A_NODE = {
  "main.py": `from langgraph.graph import START, StateGraph
from nodes.share import share
StateGraph(dict).add_node(share).add_edge(START, "share").compile().invoke({"people": 0})`,
  "nodes/share.py": `import statistics

def share(state):
    return {"each": statistics.mean([1] * state["people"])}`,
};

test("a program imports what the snapshot lacks, fails at its own line, and is held to the limits", async ({
  page,
}) => {
  const python = await openPython(page);
  const run = async (program) =>
    fold(await python(typeof program === "string" ? { "main.py": program } : program));

  const imports = await run(IMPORTS);
  expect(imports.console.map(({ text }) => text)).toEqual(["imported"]);
  expect(imports.ending.error).toMatchObject({
    missingImport: "langchain_openai",
    location: { file: "main.py", line: 10 },
  });
  expect((await run(FAILS_IN_A_NODE)).ending.error).toMatchObject({
    name: "StatisticsError",
    location: { file: "nodes/share.py", line: 4 },
  });
  expect((await run("def f(): f()\nf()")).ending.error).toMatchObject({
    name: "RecursionError",
    location: { line: 1 },
  });
  expect((await run("#".repeat(200_001))).ending).toEqual({ kind: "limit", limit: "programBytes" });

  await page.clock.install();
  const ending = await new Promise((resolve) =>
    python.start({ "main.py": "print(1)\nwhile True: pass" }, (events) => {
      const last = events.at(-1);
      if (last.type === "exit") resolve(last.ending);
      else void page.clock.fastForward(30_000);
    }),
  );
  expect(ending).toEqual({ kind: "limit", limit: "runningMs" });
});
