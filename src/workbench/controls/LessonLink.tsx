import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { lessonLinkText } from "../../i18n/lesson-link.ts";
import type { Language } from "../../i18n/language.ts";
import { Lessons } from "../lesson-links.ts";

/** A link to a lesson, or nothing if the course lacks it. `lang` adds "Lesson:" before its title. */
export function LessonLink({ slug, lang }: { slug: string; lang?: Language }): JSX.Element | null {
  const lesson = useContext(Lessons)[slug];
  if (!lesson) return null;
  return (
    <a class="lesson-link" href={lesson.href}>
      {lang ? lessonLinkText[lang].lesson(lesson.title) : lesson.title}
    </a>
  );
}
