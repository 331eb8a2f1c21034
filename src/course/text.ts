import type { CollectionEntry, CollectionKey } from "astro:content";
import type { Language } from "../i18n/language.ts";

/** An MDX file in one language, whose components read the programs in its folder. */
export interface Text<Collection extends CollectionKey = CollectionKey> {
  readonly lang: Language;
  /** From the project's root. */
  readonly folder: string;
  /** The file's own path, for messages. */
  readonly file: string;
  readonly entry: CollectionEntry<Collection>;
}
