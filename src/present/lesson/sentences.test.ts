import { expect, test } from "vitest";
import { sentencesOf, spoken } from "./sentences.ts";

test.each([
  [["Call <code>a. B</code> once.", "<code>c</code> costs 1.5 cents!"], " "],
  [["“Is it late?” she asks.", "<strong>It is.</strong>", "Go on:"], " "],
  [["“到哪了？”", "先查 <code>a。b</code>。", "（这是虚构的。别当真。）"], ""],
])("%j are told apart", (sentences, gap) => {
  expect(sentencesOf(sentences.join(gap))).toEqual(sentences);
});

test("an aside in brackets is not put on a slide", () => {
  expect(spoken("Search. (It is scripted. So is the model.) Then write.")).toEqual([
    "Search.",
    "Then write.",
  ]);
});
