import { getCollection, type CollectionEntry, type CollectionKey } from "astro:content";
import type { Language } from "../i18n/language.ts";
import { ContentError } from "./content-error.ts";
import { textName } from "./lesson-paths.ts";
import { checkSameFields, textFolders } from "./text-folders.ts";
import type { Text } from "./text.ts";

/** A text at `content/<collection>/<id>/<lang>.mdx`. */
export interface FlatText<Collection extends CollectionKey> extends Text<Collection> {
  readonly id: string;
}

/** A flat collection's texts in one language, by id. Translations must agree on `sharedFields`. */
export async function flatTexts<Collection extends CollectionKey>(
  collection: Collection,
  lang: Language,
  sharedFields: readonly (keyof CollectionEntry<Collection>["data"] & string)[] = [],
): Promise<FlatText<Collection>[]> {
  const base = `content/${collection}`;
  const entries: CollectionEntry<Collection>[] = await getCollection(collection);
  const paths = entries.map(({ id }) => id);

  function entryAt(path: string): CollectionEntry<Collection> {
    const entry = entries[paths.indexOf(path)];
    if (!entry) throw new ContentError(`${base}/${path}`, "this translation is missing");
    return entry;
  }

  return textFolders(base, paths).map((id) => {
    const folder = `${base}/${id}`;
    const file = `${folder}/${textName(lang)}`;
    const entry = entryAt(`${id}/${textName(lang)}`);
    const original = entryAt(`${id}/${textName("en")}`);
    checkSameFields<CollectionEntry<Collection>["data"]>(
      { file, data: entry.data },
      original.data,
      sharedFields,
    );
    return { id, lang, folder, file, entry };
  });
}
