import { expect, test } from "vitest";
import { checkSameFields, textFolders } from "./text-folders.ts";

test("each folder is listed once, in order", () => {
  const texts = ["b/zh.mdx", "a-1/en.mdx", "b/en.mdx", "a-1/zh.mdx"];
  expect(textFolders("content/myths", texts)).toEqual(["a-1", "b"]);
});

test.each([
  [["a/en.mdx"], "content/myths/a/zh.mdx: this translation is missing"],
  [["a/zh.mdx"], "content/myths/a/en.mdx: this translation is missing"],
  [["a/en.mdx", "a/zh.mdx", "a/fr.mdx"], 'content/myths/a/fr.mdx: unknown text "fr.mdx"'],
  [["My Myth/en.mdx", "My Myth/zh.mdx"], "content/myths/My Myth: expected a folder named like"],
])("%j is refused by name", (texts, message) => {
  expect(() => textFolders("content/myths", texts)).toThrow(message);
});

test("a translation may differ only in the fields that are not shared", () => {
  const original = { title: "One", verdict: "true", fails: ["main"] };
  const translation = {
    file: "a/zh.mdx",
    data: { title: "一", verdict: "false", fails: ["main"] },
  };
  expect(() => checkSameFields(translation, original, ["fails"])).not.toThrow();
  expect(() => checkSameFields(translation, original, ["fails", "verdict"])).toThrow(
    'a/zh.mdx: "verdict" is "false" here, but "true" in en.mdx',
  );
});
