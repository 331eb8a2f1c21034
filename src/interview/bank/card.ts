/** A question as plain data in one language. Types only, so the browser may import it. */
import type { Value } from "../../trace/value.ts";
import type { Topic } from "../topics.ts";
import type { QuestionKind } from "./question-file.ts";

/** Rendered when the site was built, with whatever the author typed as a tag left as text. */
export type Html = string;

export interface Card {
  readonly id: string;
  readonly kind: QuestionKind;
  readonly topic: Topic;
  readonly level: 1 | 2 | 3;
  /** Like every link here, from the site's origin. */
  readonly url: string;
  readonly lesson?: { readonly title: string; readonly href: string };
  /** The question as plain text. */
  readonly title: string;
  /** Inline, as are each point and each follow-up's `ask`. The other texts are paragraphs. */
  readonly question: Html;
  readonly task?: Html;
  readonly spoken: Html;
  readonly deeper: Html;
  readonly points: readonly Html[];
  readonly wrong: Html;
  readonly followUps: readonly { readonly ask: Html; readonly answer: Html }[];
  readonly prediction?: Prediction;
  /** A bug's program, for where there is no workbench to show it. */
  readonly broken?: Html;
}

/** What is asked of a run, with the right answer as its trace has it. */
export type Puzzle = {
  /** As plain text. */
  readonly answer: string;
  /** The step that shows it: indexes in `trace.runs` and `run.steps`. */
  readonly shownAt: { readonly run: number; readonly step: number };
} & (
  | { readonly form: "choose"; readonly options: readonly string[] }
  /** Each step's nodes, in the order that they ran. */
  | { readonly form: "order"; readonly steps: readonly string[] }
  /** A key that is unset has no value. */
  | { readonly form: "state"; readonly keys: readonly { name: string; value?: Value }[] }
);

export type Prediction = Puzzle & { readonly code: string; readonly highlighted: Html };

/** What `/<lang>/interview/cards.json` holds. */
export interface CardFile {
  readonly format: "superstep-cards";
  readonly version: 1;
  readonly cards: readonly Card[];
}
