import { spawnSync } from "node:child_process";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { describePython, plainOutput, tracePython } from "../../runtime/python/tests/support.ts";
import { NATIVE_PYTHON } from "../../runtime/python/toolchain.ts";
import { readTraceFile, traceFileText } from "./trace-file.ts";
import { zipProject } from "./zip-project.ts";

const PROGRAM = {
  "main.py": `from typing import TypedDict
from langgraph.graph import START, StateGraph
from nodes.grow import grow
class State(TypedDict):
    n: int
print(StateGraph(State).add_node(grow).add_edge(START, "grow").compile().invoke({"n": 2}))`,
  "nodes/grow.py": 'def grow(state):\n    return {"n": state["n"] * 3}',
};

function exported(program, lang = "en") {
  const entries = Object.entries(unzipSync(zipProject(program, { title: "Demo", lang }).bytes));
  return Object.fromEntries(
    entries.map(([path, data]) => [path.replace(/^demo\//, ""), strFromU8(data)]),
  );
}

test("a Python project holds the learner's files untouched, and nothing of Node's", () => {
  const own = { ...PROGRAM, "requirements.txt": "rich", "readme.md": "mine" };
  const files = exported(own, "zh");
  expect(files).toMatchObject(own);
  expect(Object.keys(files).filter((path) => !(path in own))).toEqual([
    "requirements-2.txt",
    "README-2.md",
    ".gitignore",
  ]);
  expect(files["README-2.md"]).toMatch(/需要 Python[^]*pip install -r requirements-2\.txt/);
});

test("pasted Python is exported as it runs here", () => {
  expect(exported({ "main.py": ">>> print(1)\r\n1" })["main.py"]).toBe("print(1)\n");
});

test("a Python file that is not safe to unzip is named", () => {
  const zipped = zipProject({ ...PROGRAM, "aux.py": "" }, { title: "Demo", lang: "en" });
  expect(zipped).toEqual({ kind: "unsafe-name", path: "aux.py" });
});

describePython("an exported Python program", () => {
  test("runs on the versions that it pins", () => {
    const files = exported(PROGRAM);
    const names = [
      "langchain-core",
      "langgraph-checkpoint",
      "langgraph-prebuilt",
      "langgraph",
      "pydantic",
    ];
    const script = `import sys, importlib.metadata as m
for name in sys.argv[1:]: print(f"{name}=={m.version(name)}")`;
    const { stdout } = spawnSync(NATIVE_PYTHON, ["-c", script, ...names], { encoding: "utf8" });
    expect(files["requirements.txt"]).toBe(stdout.replaceAll("\r\n", "\n"));
    expect(plainOutput(files)).toBe("{'n': 6}\n");
  });

  test("opens again from its trace file", async () => {
    const trace = await tracePython(PROGRAM);
    const read = await readTraceFile(new Blob([traceFileText(trace, PROGRAM)]));
    expect(read).toMatchObject({ files: PROGRAM, recording: { events: trace.events } });
  });
});
