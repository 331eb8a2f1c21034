import { PARTS, type Part } from "../i18n/course.ts";
import { LANGUAGES, type Language } from "../i18n/language.ts";
import { ContentError, unknown } from "./content-error.ts";

const LESSONS = "content/lessons";

/** What a lesson's place on disk says about it. */
export interface LessonFolder {
  /** From the project's root. */
  readonly folder: string;
  readonly part: Part;
  readonly slug: string;
}

/** The lessons in course order, from the paths of their texts below the lessons' folder. */
export function lessonFolders(texts: readonly string[]): LessonFolder[] {
  const folders = new Map<string, LessonFolder>();
  for (const text of texts.toSorted()) {
    const [part = "", name = "", file = ""] = text.split("/");
    const folder = `${LESSONS}/${part}/${name}`;
    const slug = /^\d\d-([a-z0-9-]+)$/.exec(name)?.[1];
    if (!isPart(part)) throw new ContentError(folder, unknown("part", part, PARTS));
    if (!slug) throw new ContentError(folder, 'expected a folder named like "07-reducers"');
    if (!LANGUAGES.some((lang) => file === textName(lang))) {
      throw new ContentError(`${folder}/${file}`, unknown("text", file, LANGUAGES.map(textName)));
    }
    const missing = LANGUAGES.map(textName).find((n) => !texts.includes(`${part}/${name}/${n}`));
    if (missing) throw new ContentError(`${folder}/${missing}`, "this translation is missing");
    const namesake = folders.get(slug)?.folder ?? folder;
    if (namesake !== folder) throw new ContentError(folder, `${namesake} has the same slug`);
    folders.set(slug, { folder, part, slug });
  }
  return [...folders.values()];
}

export function textName(lang: Language): string {
  return `${lang}.mdx`;
}

function isPart(name: string): name is Part {
  return PARTS.some((part) => part === name);
}
