import type { StepAddress } from "../workbench/commands.ts";

/** Markup from the build, or text that has been through `escapeHtml`. */
export type Html = string;

export interface Frame {
  /** A small line above the heading, such as "Predict". */
  readonly label?: string;
  readonly heading: Html;
  readonly tone?: "warning";
  /** What the instructor reads in the second window. */
  readonly notes: Html[];
  /** Where the live demo opens. */
  readonly demo: StepAddress;
}

export interface TitleBody {
  readonly kind: "title";
  readonly description: Html;
}

/** Sentences, points, lines or rows, which take several pages if one is too small. */
export interface ItemsBody {
  readonly kind: "statement" | "points" | "steps" | "code" | "output" | "table";
  readonly caption?: Html;
  /** A table's header row, repeated on each page. */
  readonly head?: Html;
  readonly items: readonly Html[];
  /** The index of each page's first item. With none, there is one page. */
  readonly pages?: readonly number[];
}

export interface QuestionBody {
  readonly kind: "question";
  readonly question: Html;
  readonly options: readonly { readonly html: Html; readonly right: boolean }[];
  readonly answer: Html;
}

export interface RunBody {
  readonly kind: "run";
  readonly example: string;
  /** An index in `trace.runs`. */
  readonly run: number;
  /** The indexes of the steps to stop at. */
  readonly steps: readonly number[];
  readonly stepNotes: Map<number, Html[]>;
}

export type Body = TitleBody | ItemsBody | QuestionBody | RunBody;
export type Slide = Frame & Body;

/** A beat is one press of the clicker: a page, a step of a run, or an answer revealed. */
export function beatsOf(slide: Body): number {
  if (slide.kind === "title") return 1;
  if (slide.kind === "question") return 2;
  return slide.kind === "run" ? slide.steps.length : (slide.pages?.length ?? 1);
}

export function notesOf(slide: Slide, beat: number): Html[] {
  if (slide.kind !== "run") return slide.notes;
  return [...(slide.stepNotes.get(slide.steps[beat] ?? 0) ?? []), ...slide.notes];
}

export function demoOf(slide: Slide, beat: number): StepAddress {
  if (slide.kind !== "run") return slide.demo;
  return { example: slide.example, run: slide.run, step: slide.steps[beat] };
}

export function escapeHtml(text: string): Html {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
