import { expect, test } from "vitest";
import { listExercises } from "./exercise-list.ts";

const tag = (name) => `<Exercise title="a > b" name="${name}">\n</Exercise>\n`;
const list = (set, folders) =>
  listExercises(
    { folder: "lesson", file: "lesson/zh.mdx", text: set.map(tag).join("") },
    folders.flatMap((name) => [`${name}/starter.ts`, `${name}/checks.ts`]),
  );

test("exercises come in the order of their folders", () => {
  expect(list(["01-a", "02-b"], ["02-b", "01-a"])).toEqual(["01-a", "02-b"]);
  expect(list([], [])).toEqual([]);
});

test.for([
  [["01-a"], ["01-a", "02-b"], 'lesson/zh.mdx: exercise "02-b" is not set'],
  [["01-x"], ["01-a"], 'lesson/zh.mdx: unknown exercise "01-x"; expected one of 01-a'],
  [["01-a", "01-a"], ["01-a"], 'lesson/zh.mdx: exercise "01-a" is set twice'],
  [["a"], ["a"], "lesson/exercises/a: expected a folder named like"],
])("setting %j with the folders %j names the file at fault", ([set, folders, message]) => {
  expect(() => list(set, folders)).toThrow(message);
});
