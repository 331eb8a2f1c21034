import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describePython, tracePython } from "../tests/support.ts";
import { findPythonSlip, withAsciiPython } from "./slips.ts";
import { tidyPython, tidyPythonFiles } from "./tidy.ts";

const CLEAN = `import json
def ask(d):  # it's\u00a0a comment
    return f"{d["名\u3000字"]}\u00a0{{"

PROMPT = """Answer in
\`\`\`json
>>> {}
\`\`\`
"""
print(ask({"名\u3000字": 1}))`;

const eachLine = (change) => CLEAN.split("\n").map(change).join("\n");

test.each([
  ["as it is", CLEAN],
  ["with a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  [
    "with odd spaces",
    CLEAN.replace("    ", "\u00a0 \u00a0 ").replace("import ", "\u200bimport\u3000"),
  ],
  ["indented", eachLine((line) => line && `    ${line}`)],
  ["with line numbers", eachLine((line, i) => `${String(i + 1).padStart(3)}\t${line}`)],
  ["quoted", eachLine((line) => `> ${line}`)],
  ["with prompts", eachLine((line, i) => `${[0, 1, 4, 9].includes(i) ? ">>>" : "..."} ${line}`)],
])("Python pasted %s reads as the clean text", (_, pasted) => {
  expect(tidyPython(pasted)).toBe(CLEAN);
});

test("of a chat's answer only the Python is left, each line in its place", () => {
  const answer = `Here's how:\n\`\`\`bash\npip install x\n\`\`\`\n\`\`\`python\n${CLEAN}\n\`\`\`\n1. Then:\n   \`\`\`py\n   print(2)\n   \`\`\`\nThat's all.`;
  expect(tidyPython(answer)).toBe(`\n\n\n\n\n${CLEAN}\n\n\n\nprint(2)\n\n`);
});

test("a block pasted into a program joins it", () => {
  expect(tidyPython("x = 1\n```\ny = 2\n```\nprint(x)")).toBe("x = 1\n\ny = 2\n\nprint(x)");
});

test("what a REPL printed is dropped, and code written after it is not", () => {
  const session =
    ">>> ask()\nAIMessage(content='hi')\n>>> print(1)\none line\nx = 2\nif x:\n  pass";
  expect(tidyPython(session)).toBe("ask()\n\nprint(1)\n\nx = 2\nif x:\n  pass");
});

test("no Python file of the project's is changed, nor a file that is not Python", () => {
  const paths = globSync(["content/**/*.py", "src/**/*.py"]);
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  expect(paths.length).toBeGreaterThan(30);
  files["notes.md"] = "```\n  a\r\n```";
  expect(tidyPythonFiles(files)).toEqual(files);
});

test("punctuation is mended in the code alone", () => {
  expect(withAsciiPython("print（“好，”，名【0】）  # 注：")).toBe('print("好，",名[0])  # 注：');
});

describePython("a paste that cannot run", () => {
  test.each([
    ["print（“好，”）", { kind: "punctuation", character: "（", twin: "(", count: 4 }],
    ["!pip install langgraph", { kind: "pip" }],
    ['import { StateGraph } from "@langchain/langgraph";', { kind: "typescript" }],
    ["await graph.ainvoke({})", { kind: "await" }],
    ['x = = "，"', undefined],
  ])("%s fails on its own line, and its cause is named", async (code, slip) => {
    const source = `\`\`\`python\nx = 1\n${code}\n\`\`\``;
    const { error } = (await tracePython(tidyPythonFiles({ "main.py": source }))).ending;
    expect(error).toMatchObject({ name: "SyntaxError", location: { file: "main.py", line: 3 } });
    expect(findPythonSlip(source, 3, error.message)).toEqual(slip && { ...slip, line: 3 });
  });
});
