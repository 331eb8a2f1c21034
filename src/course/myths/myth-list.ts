import type { Language } from "../../i18n/language.ts";
import { flatTexts, type FlatText } from "../flat-texts.ts";
import { lessonsIn, type Lesson } from "../outline.ts";
import { pageUrl } from "../routes.ts";

/** One belief in one language. */
export interface Myth extends FlatText<"myths"> {
  /** Its place in the list, from 1. */
  readonly number: number;
  readonly url: string;
  /** Absent while the course lacks the lesson that it names. */
  readonly lesson?: Lesson;
}

/** In the order of their lessons; those with none come last. */
export async function mythsIn(lang: Language): Promise<Myth[]> {
  const lessons = await lessonsIn(lang);
  const texts = await flatTexts("myths", lang, ["verdict", "lesson"]);
  const place = (lesson?: Lesson): number => lesson?.number ?? lessons.length + 1;
  return texts
    .map((text) => ({
      ...text,
      lesson: lessons.find(({ slug }) => slug === text.entry.data.lesson),
    }))
    .sort((a, b) => place(a.lesson) - place(b.lesson))
    .map((myth, index) => ({
      ...myth,
      number: index + 1,
      url: pageUrl(lang, `myths/${myth.id}/`),
    }));
}
