import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ cwd: import.meta.dirname });

async function violations(filePath, code) {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result.fatalErrorCount).toBe(0);
  return result.messages
    .filter(({ ruleId }) => ruleId === "superstep/one-way-imports")
    .map(({ messageId }) => messageId);
}

test.each([
  ["a higher layer", "src/trace/a.ts", 'import "../engine/b.ts";'],
  ["a layer of the same rank", "src/learner/a.ts", 'import "../runtime/b.ts";'],
  ["anything from a leaf", "src/i18n/a.ts", 'import type { B } from "../trace/b.ts";'],
  ["the site from the command line", "src/cli/a.ts", 'import "../trace/b.ts";'],
  ["the command line from the site", "src/pages/a.ts", 'import "../cli/b.ts";'],
  ["upward lazily", "src/runtime/node/a.ts", 'await import("../../workbench/B.tsx");'],
  ["upward by re-export", "src/engine/a.ts", 'export * from "../runtime/b.ts";'],
  ["upward in a type", "src/engine/a.ts", 'type B = import("../runtime/b.ts").B;'],
  ["upward in a component", "src/course/A.astro", '---\nimport "../layouts/B.astro";\n---\n'],
  ["upward in a page's script", "src/course/A.astro", '<script>import "../pages/b.ts";</script>'],
])("importing %s is an error", async (_, file, code) => {
  expect(await violations(file, code)).toEqual(["direction"]);
});

test.each(["preact", "@langchain/langgraph", "@codemirror/view", "node:fs"])(
  "the trace may not import %s",
  async (name) => {
    expect(await violations("src/trace/a.ts", `import "${name}";`)).toEqual(["impure"]);
  },
);

test.each([
  ["a lower layer", "src/workbench/a.ts", 'import "../trace/b.ts";'],
  ["a leaf", "src/course/a.ts", 'import "../i18n/b.ts";'],
  ["a subfolder named like a layer", "src/workbench/graph/a.ts", 'import "../layouts/b.ts";'],
  ["anything from a test", "src/trace/a.test.ts", 'import "../runtime/b.ts"; import "preact";'],
])("importing %s is allowed", async (_, file, code) => {
  expect(await violations(file, code)).toEqual([]);
});
