/** The shapes of what is written in `content/reference`. In every sentence, backticks mark code. */
import type { Language } from "../../i18n/language.ts";

type InEachLanguage<Text> = Readonly<Record<Language, Text>>;

export interface GlossaryEntry extends InEachLanguage<readonly [name: string, definition: string]> {
  /** The slug of the lesson that teaches it. */
  readonly lesson: string;
}

export type Glossary = Readonly<Record<string, GlossaryEntry>>;
