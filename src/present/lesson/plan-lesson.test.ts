import { expect, test } from "vitest";
import { notesOf } from "../slide.ts";
import { planLesson } from "./plan-lesson.ts";

const link = (step) => ({ example: "main", run: 0, step });
const text = (html, ...steps) => ({ kind: "paragraph", html, links: steps.map(link) });
const heading = { kind: "heading", html: "Section" };
const predict = {
  kind: "predict",
  question: "Which?",
  options: [],
  answer: "That.",
  link: link(2),
};

/** The slides after the title and the problem, for a program with one run. */
function plan(blocks, length = 4) {
  const steps = Array.from({ length }, (_, index) => ({ index }));
  const traces = new Map([["main", { runs: [{ steps }] }]]);
  const cover = { label: "", title: "", description: "" };
  return planLesson(cover, [text("A problem."), heading, ...blocks], traces, "en").slice(2);
}
const shape = (slides) => slides.map((slide) => slide.steps ?? slide.kind);

test("a snippet takes its lead as caption, and the paragraphs round it as notes", () => {
  const code = { kind: "code", example: "main", lines: ["x"] };
  expect(plan([text("Some talk. Here it is:"), code, text("So it goes.")])).toMatchObject([
    {
      heading: "Section",
      caption: "Here it is:",
      notes: ["<p>Some talk. Here it is:</p>", "<p>So it goes.</p>"],
    },
  ]);
});

test("a run is not stepped through ahead of a prediction about it, nor twice", () => {
  const slides = plan([text("Early.", 1), predict, text("Then.", 2), heading, text("Again.", 3)]);
  expect(shape(slides)).toEqual([[1], "question", [0, 1, 2, 3], [3]]);
  expect([1, 2].map((beat) => notesOf(slides[2], beat))).toEqual([[], ["<p>Then.</p>"]]);
});

test("a long run shows its opening, the linked steps and its end", () => {
  expect(shape(plan([text("Here.", 9)], 26))).toEqual([[0, 1, 2, 3, 4, 9, 25]]);
});

test("a section of prose alone still has a slide", () => {
  expect(plan([text("One. More."), text("Two. More.")])).toMatchObject([
    { kind: "statement", items: ["One.", "Two."] },
  ]);
});
