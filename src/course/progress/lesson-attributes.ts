import { exerciseIds } from "../exercises.ts";
import type { Lesson } from "../outline.ts";

/** For a link to the lesson: what `show-progress.ts` needs to mark it. */
export function lessonAttributes(lesson: Lesson): Record<string, string> {
  return {
    "data-progress-of": lesson.slug,
    "data-title": lesson.entry.data.title,
    "data-exercises": exerciseIds(lesson).join(" "),
  };
}
