import { getCollection } from "astro:content";
import { PARTS, type Part } from "../i18n/course.ts";
import type { Language } from "../i18n/language.ts";
import type { LessonLinks } from "../workbench/lesson-links.ts";
import { ContentError } from "./content-error.ts";
import { lessonFolders, textName, type LessonFolder } from "./lesson-paths.ts";
import { lessonUrl } from "./routes.ts";
import type { Text } from "./text.ts";

/** One lesson in one language. */
export interface Lesson extends LessonFolder, Text<"lessons"> {
  /** Its place among the lessons that exist, from 1. */
  readonly number: number;
  readonly url: string;
}

export async function lessonsIn(lang: Language): Promise<Lesson[]> {
  const entries = await getCollection("lessons");
  return lessonFolders(entries.map(({ id }) => id)).map((place, index) => {
    const file = `${place.folder}/${textName(lang)}`;
    const entry = entries.find(({ id }) => file.endsWith(`/${id}`));
    if (!entry) throw new ContentError(file, "this translation is missing");
    return { ...place, lang, number: index + 1, url: lessonUrl(lang, place.slug), file, entry };
  });
}

/** What a workbench needs to link to the lessons that exist. */
export async function lessonLinks(lang: Language): Promise<LessonLinks> {
  const lessons = await lessonsIn(lang);
  return Object.fromEntries(
    lessons.map(({ slug, url, entry }) => [slug, { title: entry.data.title, href: url }]),
  );
}

/** The parts that have lessons, in order. */
export function byPart(lessons: readonly Lesson[]): { part: Part; lessons: Lesson[] }[] {
  return PARTS.map((part) => ({
    part,
    lessons: lessons.filter((lesson) => lesson.part === part),
  })).filter((group) => group.lessons.length > 0);
}
