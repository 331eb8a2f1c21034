import type { Language } from "../../i18n/language.ts";
import { ContentError, unknown } from "../content-error.ts";
import { flatTexts, type FlatText } from "../flat-texts.ts";
import { lessonsIn, type Lesson } from "../outline.ts";
import { pageUrl } from "../routes.ts";

/** One belief in one language. */
export interface Myth extends FlatText<"myths"> {
  /** Its place in the list, from 1. */
  readonly number: number;
  readonly url: string;
  readonly lesson: Lesson;
}

/** In the order of their lessons. */
export async function mythsIn(lang: Language): Promise<Myth[]> {
  const lessons = await lessonsIn(lang);
  const texts = await flatTexts("myths", lang, ["verdict", "lesson"]);
  return texts
    .map((text) => ({ ...text, lesson: lessonOf(text, lessons) }))
    .sort((a, b) => a.lesson.number - b.lesson.number)
    .map((myth, index) => ({
      ...myth,
      number: index + 1,
      url: pageUrl(lang, `myths/${myth.id}/`),
    }));
}

function lessonOf({ file, entry }: FlatText<"myths">, lessons: readonly Lesson[]): Lesson {
  const slugs = lessons.map(({ slug }) => slug);
  const lesson = lessons[slugs.indexOf(entry.data.lesson)];
  if (!lesson) throw new ContentError(file, unknown("lesson", entry.data.lesson, slugs));
  return lesson;
}
