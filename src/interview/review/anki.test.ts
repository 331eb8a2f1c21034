import { expect, test } from "vitest";
import { twinMarkup } from "../../course/twins/markup.ts";
import { markdownIn } from "../bank/markdown.ts";
import { ankiFile } from "./anki.ts";
import { backOf, taskOf } from "./faces.ts";

const AWKWARD = '=1+1 <b>bold</b> &amp; "quoted"\ttab\n#next [sound:a.mp3] 你好';
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"' };
const shown = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(#?)(\w+);/g, (_, number, name) =>
      number ? String.fromCharCode(name) : ENTITIES[name],
    );

const markdown = await markdownIn("en");
const card = {
  id: "awkward",
  topic: "send",
  level: 2,
  question: await markdown.inline("=SUM(A1) Array<string> & `a < b`?"),
  spoken: await markdown.paragraphs("See [the lesson](lesson:send).\n\nThen stop."),
  points: ["one", "two"],
  wrong: "<p>No.</p>",
  prediction: { form: "choose", options: [AWKWARD], answer: AWKWARD, highlighted: "" },
};

test("text stays text on both faces", () => {
  expect(shown(taskOf(card))).toBe(AWKWARD);
  expect(shown(backOf(card, "en"))).toContain(AWKWARD);
});

test("a bug's front shows its program", () => {
  expect(taskOf({ task: "<p>Mend it.</p>", broken: "<pre>x</pre>" })).toBe(
    "<p>Mend it.</p><pre>x</pre>",
  );
});

test("a note has TypeScript alone, as Anki has no styles to hide Python", async () => {
  const question = await markdown.inline("`a ~~ b` or `c ~~ d`?");
  const broken = twinMarkup({ typescript: "<pre>x\ny</pre>", python: "<pre>p\nq</pre>" }, "div");
  const file = ankiFile([{ ...card, question, broken, prediction: undefined }], "en");
  expect(shown(file.split("\t")[2])).toBe('"a or c?x\ny"');
});

test("a note is one line of five fields, whatever its text holds", () => {
  const lines = ankiFile([card], "en").trimEnd().split("\n");
  const notes = lines.filter((line) => !line.startsWith("#")).map((line) => line.split("\t"));
  expect(lines.slice(0, 2)).toEqual(["#separator:Tab", "#html:true"]);
  expect(notes).toEqual([
    [
      "superstep-en-awkward",
      "Superstep::LangGraph interview",
      expect.stringMatching(/^"<([^"[]|"")*"$/),
      expect.stringMatching(/^"<([^"[]|"")*"$/),
      "superstep::send superstep::level-2",
    ],
  ]);
  const [front, back] = notes[0].slice(2, 4).map((text) => text.slice(1, -1).replaceAll('""', '"'));
  expect(shown(front)).toBe(`=SUM(A1) Array<string> & a < b?${AWKWARD}`);
  expect(shown(back)).toContain(`${AWKWARD}See the lesson.\nThen stop.`);
  expect(back).not.toContain("href");
});
