import { expect, test } from "vitest";
import { lessonFolders } from "./lesson-paths.ts";

const both = (folder) => [`${folder}/zh.mdx`, `${folder}/en.mdx`];

test("lessons come in the order of their folders", () => {
  const texts = [
    "4-command-and-send/16-send",
    "2-reducers/07-reducers",
    "4-command-and-send/13-command",
  ];
  expect(lessonFolders(texts.flatMap(both)).map(({ slug }) => slug)).toEqual([
    "reducers",
    "command",
    "send",
  ]);
});

test.each([
  [
    ["2-reducers/07-a/en.mdx"],
    "content/lessons/2-reducers/07-a/zh.mdx: this translation is missing",
  ],
  [["2-reducers/07-a/zh.mdx"], "07-a/en.mdx: this translation is missing"],
  [[...both("2-reducers/07-a"), "2-reducers/07-a/cn.mdx"], 'cn.mdx: unknown text "cn.mdx"'],
  [both("9-extras/07-a"), 'unknown part "9-extras"'],
  [both("2-reducers/reducers"), 'expected a folder named like "07-reducers"'],
  [[...both("2-reducers/07-a"), ...both("2-reducers/08-a")], "07-a has the same slug"],
])("%j is refused", (texts, reason) => {
  expect(() => lessonFolders(texts)).toThrow(reason);
});
