import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pageUrl } from "../../course/routes.ts";
import { drillText } from "../../i18n/drills.ts";
import type { Language } from "../../i18n/language.ts";
import { lessonLinkText } from "../../i18n/lesson-link.ts";
import { progressText } from "../../i18n/progress.ts";
import { topicText } from "../../i18n/topics.ts";
import { reviewProblem } from "../../learner/review.ts";
import type { LessonLinks } from "../../workbench/lesson-links.ts";
import { LESSON_OF_TOPIC, type Topic } from "../topics.ts";

interface Props {
  lang: Language;
  right: boolean;
  topic: Topic;
  /** How many questions the topic has. */
  count: number;
  lessons: LessonLinks;
  onNext(): void;
}

export function Verdict({ lang, right, topic, count, lessons, onNext }: Props): JSX.Element {
  const text = drillText[lang];
  const verdict = useRef<HTMLDivElement>(null);
  const lesson = lessons[LESSON_OF_TOPIC[topic]];
  const problem = !right && reviewProblem();
  useEffect(() => verdict.current?.focus(), []);

  return (
    <div ref={verdict} class="drill-verdict" data-right={right} tabIndex={-1}>
      <p>
        <strong>{right ? text.right : text.wrong}</strong> {text.explore}
      </p>
      <button type="button" class="button primary" onClick={onNext}>
        {text.next}
      </button>
      <p class="drill-onward">
        <span>{text.topic(topicText[lang].topics[topic])}</span>
        {!right && count > 0 && !problem && (
          <a href={pageUrl(lang, "interview/review/")}>{text.broughtBack(count)}</a>
        )}
        {lesson && <a href={lesson.href}>{lessonLinkText[lang].lesson(lesson.title)}</a>}
      </p>
      {problem && <p role="alert">{progressText[lang].problems[problem]}</p>}
    </div>
  );
}
