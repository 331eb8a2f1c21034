import { LANGUAGES } from "../i18n/language.ts";
import { ContentError, unknown } from "./content-error.ts";
import { textName } from "./lesson-paths.ts";

/** The names of a flat collection's folders, sorted, from the paths of their texts below `base`. */
export function textFolders(base: string, texts: readonly string[]): string[] {
  const names = LANGUAGES.map(textName);
  const ids = texts.toSorted().map((text) => {
    const [id = "", file = ""] = text.split("/");
    const folder = `${base}/${id}`;
    if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
      throw new ContentError(folder, 'expected a folder named like "fan-in-waits"');
    }
    if (!names.includes(file)) {
      throw new ContentError(`${folder}/${file}`, unknown("text", file, names));
    }
    const missing = names.find((name) => !texts.includes(`${id}/${name}`));
    if (missing) throw new ContentError(`${folder}/${missing}`, "this translation is missing");
    return id;
  });
  return [...new Set(ids)];
}

/** Throws unless a translation's frontmatter has the original's value in each of the fields. */
export function checkSameFields<Data>(
  translation: { readonly file: string; readonly data: Data },
  original: Data,
  fields: readonly (keyof Data & string)[],
): void {
  for (const field of fields) {
    const [found, expected] = [translation.data, original].map((data) =>
      JSON.stringify(data[field]),
    );
    if (found === expected) continue;
    const reason = `"${field}" is ${found} here, but ${expected} in ${textName("en")}`;
    throw new ContentError(translation.file, reason);
  }
}
