import { expect, test } from "vitest";
import { pathFrom, pathProblem } from "./file-names.ts";

const OTHERS = ["main.ts", "lib.ts/inner.ts"];

test.each([
  [" tools ", "tools.ts"],
  ["./nodes/搜索。ｔｓ", "nodes/搜索.ts"],
  ["data.v2.json", "data.v2.json"],
  ["auxiliary", "auxiliary.ts"],
  ["__proto__", "__proto__.ts"],
])("%s names the file %s", (typed, path) => {
  expect(pathFrom(typed)).toBe(path);
  expect(pathProblem(path, OTHERS)).toBeUndefined();
});

test.each(
  Object.entries({
    empty: ["", "  "],
    long: ["a".repeat(80)],
    outside: ["../a.ts", "a/../b.ts", "/a.ts"],
    character: ["a b.ts", "a#.ts", "a?.ts", "100%.ts", "a\\b.ts", "<b>.ts", "a\u200b.ts"],
    gap: ["a//b.ts", "a/"],
    reserved: [
      ".env",
      "a/./b.ts",
      ".superstep/a.ts",
      "node_modules/a.ts",
      "package.json",
      "Package.json",
      "Node_Modules/a.ts",
      "package.json/a.ts",
    ],
    windows: ["aux.ts", "CON", "lib/nul.d.ts", "com1/a.ts", "lpt².ts", "lib./a.ts"],
    extension: ["main.py"],
    taken: ["Main.ts", "main"],
    clash: ["lib.ts", "main.ts/a.ts"],
  }),
)("a name is refused as %s", (kind, names) => {
  for (const name of names) expect(pathProblem(pathFrom(name), OTHERS)?.kind, name).toBe(kind);
});
