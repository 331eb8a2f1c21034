import { courseText } from "../../i18n/course.ts";
import { exerciseText } from "../../i18n/exercise.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import type { Traces } from "../deck.ts";
import { escapeHtml, type Html, type Slide } from "../slide.ts";
import type { Block, Link } from "./block.ts";
import { gistOf, isBrief, leadOf, sentencesOf, spoken } from "./sentences.ts";
import { Storyboard } from "./storyboard.ts";

export interface Cover {
  readonly label: string;
  readonly title: string;
  readonly description: string;
}

const paragraph = (html: Html): Html => `<p>${html}</p>`;
const paragraphsIn = (blocks: readonly Block[]): Html[] =>
  blocks.flatMap((block) => (block.kind === "paragraph" ? block.html : []));

function linksIn(block: Block): readonly Link[] {
  if (block.kind === "list") return block.items.flatMap(({ links }) => links);
  return block.kind === "paragraph" ? block.links : [];
}

/** What a lesson shows becomes slides, and what it says becomes their notes. */
export function planLesson(
  cover: Cover,
  blocks: readonly Block[],
  traces: Traces,
  lang: Language,
): Slide[] {
  const all = blocks.flatMap((block) => (block.kind === "mistake" ? block.blocks : block));
  const predictions = all.flatMap((block) => (block.kind === "predict" ? block.link : []));
  const board = new Storyboard(traces, predictions, all.flatMap(linksIn));
  const description = escapeHtml(cover.description);
  board.add(
    { kind: "title", description },
    { label: cover.label, heading: escapeHtml(cover.title), notes: [paragraph(description)] },
  );

  // The opening's last paragraph turns from the problem to the answer, which is the instructor's to give.
  const opening = blocks.findIndex(({ kind }) => kind !== "paragraph");
  const problem = paragraphsIn(blocks.slice(0, Math.max(1, opening - 1)));
  board.beginSection({ heading: presentText[lang].problem });
  for (const html of problem)
    board.add({ kind: "statement", items: spoken(html) }, { notes: [paragraph(html)] });
  board.beginSection({ heading: escapeHtml(cover.title) }, true);
  planBlocks(board, blocks.slice(problem.length), lang);
  return board.slides;
}

function planBlocks(board: Storyboard, blocks: readonly Block[], lang: Language): void {
  let sectionStart = 0;
  /** A section of prose alone is summed up by each paragraph's first sentence. */
  const closeSection = (end: number): void => {
    const items = paragraphsIn(blocks.slice(sectionStart, end)).flatMap(
      (html) => spoken(html)[0] ?? [],
    );
    if (board.isBare && items.length > 0) board.add({ kind: "statement", items });
    sectionStart = end;
  };
  for (const [index, block] of blocks.entries()) {
    if (block.kind === "heading" || block.kind === "recap") closeSection(index);
    const before = blocks[index - 1];
    planBlock(
      board,
      block,
      lang,
      before?.kind === "paragraph" ? before.html : "",
      blocks[index + 1],
    );
  }
  closeSection(blocks.length);
}

const LED_INTO = new Set<Block["kind"] | undefined>(["code", "output", "table", "list", "predict"]);

function planBlock(
  board: Storyboard,
  block: Block,
  lang: Language,
  lead: Html,
  next?: Block,
): unknown {
  const text = courseText[lang];
  switch (block.kind) {
    case "heading":
      return board.beginSection({ heading: block.html });
    case "aside":
      return board.note(`<div class="notes-aside">${block.html}</div>`);
    case "paragraph":
      return block.links.length > 0
        ? board.narrate([block])
        : board.note(paragraph(block.html), LED_INTO.has(next?.kind));
    case "list": {
      if (block.items.some(({ links }) => links.length > 0)) return board.narrate(block.items);
      const points = block.items.map(({ html }) => html);
      const kind = block.ordered ? "steps" : "points";
      return board.add(
        { kind, caption: leadOf(lead), items: points.map(gistOf) },
        { notes: points.map(paragraph) },
      );
    }
    case "code": {
      board.example = block.example ?? board.example;
      const caption = leadOf(lead) ?? spoken(lead).slice(0, 1).find(isBrief);
      return board.add({ kind: "code", caption, items: block.lines });
    }
    case "output":
      board.example = block.example ?? board.example;
      return board.add(
        { kind: "output", caption: leadOf(lead), items: block.lines },
        { label: board.setting.label ?? text.output },
      );
    case "table":
      // The run comes before its table, unless the next section is there to walk through it.
      if (block.link && !(next?.kind === "heading" && board.isNarrated(block.link)))
        board.showRun(block.link);
      return board.add({
        kind: "table",
        caption: block.link ? text.stepsTable : leadOf(lead),
        head: block.head,
        items: block.rows,
      });
    case "predict": {
      const { question, options, answer, link } = block;
      board.unasked.shift();
      board.example = link.example;
      const frame = { label: text.predict, notes: [paragraph(answer)], demo: { ...link, step: 0 } };
      return board.add({ kind: "question", question, options, answer: gistOf(answer) }, frame);
    }
    case "mistake": {
      const around = board.setting;
      board.example = block.link.example;
      board.beginSection({ label: text.mistake, heading: block.title, tone: "warning" });
      planBlocks(board, block.blocks, lang);
      return board.beginSection(around, true);
    }
    case "exercise":
      return planExercise(board, block, lang);
    case "recap":
      return board.add({ kind: "points", items: block.points }, { heading: text.recap });
    case "interview": {
      const { question, answer } = block;
      return board.add(
        { kind: "question", question, options: [], answer },
        { heading: text.interview, notes: [paragraph(answer)] },
      );
    }
  }
}

/** The whole task is shown, since the room works from it. The hints are the notes. */
function planExercise(
  board: Storyboard,
  { title, example, task, hints }: Extract<Block, { kind: "exercise" }>,
  lang: Language,
): void {
  const text = exerciseText[lang];
  const notes = hints.map((hint, index) =>
    paragraph(`<b>${text.hint(index + 1, hints.length)}</b> ${hint}`),
  );
  const frame = { label: text.tab(), heading: title, notes, demo: { example } };
  const list = task.findIndex(({ kind }) => kind === "list");
  if (list < 0)
    board.add({ kind: "statement", items: paragraphsIn(task).flatMap(sentencesOf) }, frame);
  else {
    const items = task
      .slice(list)
      .flatMap((part) =>
        part.kind === "list" ? part.items.map(({ html }) => html) : paragraphsIn([part]),
      );
    board.add(
      { kind: "points", caption: paragraphsIn(task.slice(0, list)).join(" "), items },
      frame,
    );
  }
  for (const part of task)
    if (part.kind === "code") board.add({ kind: "code", items: part.lines }, frame);
}
