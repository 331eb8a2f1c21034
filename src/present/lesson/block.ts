import type { StepAddress } from "../../workbench/commands.ts";
import type { Html, QuestionBody } from "../slide.ts";

export type Link = Required<StepAddress>;

/** A paragraph or a list's item, and the steps that it links to. */
export interface Passage {
  readonly html: Html;
  readonly links: readonly Link[];
}

/** One part of a lesson's text. */
export type Block =
  | { readonly kind: "heading" | "aside"; readonly html: Html }
  | ({ readonly kind: "paragraph" } & Passage)
  | { readonly kind: "list"; readonly ordered: boolean; readonly items: readonly Passage[] }
  | { readonly kind: "code" | "output"; readonly example?: string; readonly lines: readonly Html[] }
  /** A table of a run's steps links to that run. */
  | {
      readonly kind: "table";
      readonly head: Html;
      readonly rows: readonly Html[];
      readonly link?: Link;
    }
  | ({ readonly kind: "predict"; readonly link: Link } & Omit<QuestionBody, "kind">)
  | {
      readonly kind: "mistake";
      readonly title: Html;
      readonly link: Link;
      readonly blocks: readonly Block[];
    }
  | {
      readonly kind: "exercise";
      readonly title: Html;
      readonly example: string;
      readonly task: readonly Block[];
      readonly hints: readonly Html[];
    }
  | { readonly kind: "recap"; readonly points: readonly Html[] }
  | { readonly kind: "interview"; readonly question: Html; readonly answer: Html };
