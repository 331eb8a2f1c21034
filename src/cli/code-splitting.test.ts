import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { GROUPS } from "./code-splitting.ts";

test("each source file of a group exists, since a renamed one would leave it unnoticed", () => {
  const sources = Object.values(GROUPS)
    .flat()
    .filter((path) => path.startsWith("src/"));
  expect(sources).not.toEqual([]);
  expect(sources.filter((path) => !existsSync(path))).toEqual([]);
});
