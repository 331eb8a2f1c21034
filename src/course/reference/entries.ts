/** The shapes of what is written in `content/reference`. In every sentence, backticks mark code. */
import type { Language } from "../../i18n/language.ts";
import type { Topic } from "../../i18n/reference.ts";
import type { EngineErrorId } from "../../trace/engine-errors/recognise.ts";
import type { FindingId } from "../../trace/findings/index.ts";
import type { MistakeKind } from "../../workbench/reference-url.ts";

type InEachLanguage<Text> = Readonly<Record<Language, Text>>;

export interface GlossaryEntry extends InEachLanguage<readonly [name: string, definition: string]> {
  /** The slug of the lesson that teaches it. */
  readonly lesson: string;
}

export type Glossary = Readonly<Record<string, GlossaryEntry>>;

export interface Notes {
  readonly background: string;
  /** Left out where Python does the same. */
  readonly python?: string;
}

type Noted<Text> = InEachLanguage<Notes & Text> & {
  /** Ids in the glossary. */
  readonly terms: readonly string[];
};

export type ErrorNotes = Readonly<Record<EngineErrorId, Noted<object>>>;

export type FindingNotes = Readonly<
  Record<
    FindingId,
    Noted<{ readonly title: string; readonly symptom: string }> & {
      /** Its cause ends in an uncaught error. */
      readonly fails?: boolean;
    }
  >
>;

/** A behaviour in which the two languages part. */
export interface Difference extends InEachLanguage<
  readonly [situation: string, typescript: string, python: string]
> {
  readonly id: string;
  readonly topic: Topic;
  /** The error or finding with this id runs it. */
  readonly shownIn?: MistakeKind;
}

/** One thing's name in each API. An ellipsis stands for code that is left out. */
export interface Spelling extends InEachLanguage<string> {
  readonly typescript: string;
  readonly python: string;
}

/** A box of the cheat sheet. */
export interface Card extends InEachLanguage<readonly [title: string, rule: string]> {
  readonly program: string;
  readonly region: string;
}
