import { expect, test } from "vitest";
import { findNodeCode } from "./node-code.ts";

const program = {
  "main.ts": `import fallback, { lookUp as find } from "./nodes/index.ts";
function plan(state: State) {
  return {};
}
const retry = () => ({});
const builder = new StateGraph(State)
  .addNode("plan", plan, { errorHandler: retry })
  .addNode("inline", async (state) => {
    return {};
  })
  .addNode("find", find)
  .addNode("fallback", fallback)
  .addNode({ retry });
for (const name of names) builder.addNode(name, () => ({}));
for (const [name, action] of pairs) builder.addNode(name, action);
function inner() {
  const plan = () => ({});
  return new StateGraph(State).addNode("plan", plan);
}
const fetchPage = task({ name: "fetch" }, () => 1);`,
  "nodes/index.ts": `export * from "./look-up.js";\nexport default function () {}`,
  "nodes/look-up.ts": `\nexport const lookUp = () => {\n};`,
};

function find(name, line?, functionName?, now = program) {
  const location = line && { file: "main.ts", line };
  const lines = findNodeCode({ name, location, functionName }, now, program);
  return lines && `${lines.file} ${lines.first}-${lines.last}`;
}

test.each([
  ["a declared function", ["plan", 7], "main.ts 2-4"],
  ["a function written in place", ["inline", 8], "main.ts 8-10"],
  ["a function renamed and re-exported", ["find", 11], "nodes/look-up.ts 2-3"],
  ["a default export", ["fallback", 12], "nodes/index.ts 2-2"],
  ["an entry of an object of nodes", ["retry", 13], "main.ts 5-5"],
  ["an error handler", ["__error_handler__plan"], "main.ts 5-5"],
  ["a node with a computed name", ["n7", 14], "main.ts 14-14"],
  ["a function passed through a loop", ["n8", 15, "lookUp"], "nodes/look-up.ts 2-3"],
  ["a second node of the same name", ["plan", 18], "main.ts 17-17"],
  ["a functional task", ["fetch"], "main.ts 20-20"],
] as const)("%s is found", (_, [name, line, functionName], expected) => {
  expect(find(name, line, functionName)).toBe(expected);
});

test("code that has moved is followed, and code that has gone is not guessed at", () => {
  const edited = (text) => ({ ...program, "main.ts": text });
  const moved = edited("\n".repeat(11) + program["main.ts"]);
  expect(find("inline", 8, undefined, moved)).toBe("main.ts 19-21");
  expect(find("n7", 14, undefined, moved)).toBe("main.ts 25-25");
  expect(find("inline", 8, undefined, edited("\n".repeat(20)))).toBeUndefined();
});
