import { expect, test } from "vitest";
import { lackOf } from "./lack.ts";

test.each([
  ["lodash/fp", { kind: "package", name: "lodash" }],
  ["@langchain/openai/tools", { kind: "package", name: "@langchain/openai" }],
  ["node:fs", { kind: "node" }],
  ["./notes.ts", undefined],
  ["https://example.com/x.js", undefined],
  ["two words", undefined],
  ["--global", undefined],
])("an import of %s is offered what would supply it", (missingImport, lack) => {
  expect(lackOf({ name: "Error", message: "", missingImport })).toEqual(lack);
});
