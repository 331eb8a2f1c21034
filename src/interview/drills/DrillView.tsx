import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { drillText } from "../../i18n/drills.ts";
import type { Language } from "../../i18n/language.ts";
import { bringBack } from "../../learner/review.ts";
import type { LessonLinks } from "../../workbench/lesson-links.ts";
import type { Topic } from "../topics.ts";
import { useLoaded } from "../use-loaded.ts";
import type { Address } from "./address.ts";
import { drillAt } from "./drill.ts";
import { Quiz } from "./Quiz.tsx";
import { solve } from "./solve.ts";
import { Verdict } from "./Verdict.tsx";

/** What a drill needs to know of the rest of the site. */
export interface Course {
  lessons: LessonLinks;
  /** The ids of each topic's interview questions. */
  questionIds: Partial<Record<Topic, readonly string[]>>;
}

interface Props extends Course {
  lang: Language;
  address: Address;
  /** Whether the control that asked for this drill has gone, and the focus with it. */
  focused: boolean;
  onNext(): void;
}

export function DrillView(props: Props): JSX.Element {
  const { lang, address, lessons, questionIds, focused, onNext } = props;
  const text = drillText[lang];
  const drill = useMemo(() => drillAt(address), [address]);
  const { result: solved, retry: retrySolving } = useLoaded(() => solve(drill));
  const { result: coloured } = useLoaded(async () =>
    (await import("./colour-code.tsx")).colourCode(drill.code),
  );
  const { result: bench, retry: retryBench } = useLoaded(
    () => import("../../workbench/Workbench.tsx"),
  );
  const [right, setRight] = useState<boolean>();
  const code = useRef<HTMLPreElement>(null);
  const ids = questionIds[drill.topic] ?? [];

  useEffect(() => {
    if (!focused) return;
    code.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  function onAnswer(allRight: boolean): void {
    if (!allRight) bringBack(ids);
    setRight(allRight);
  }

  return (
    <>
      <pre ref={code} class="drill-code" tabIndex={0} role="region" aria-label={text.program}>
        <code>{coloured ?? drill.code}</code>
      </pre>
      <div class="drill-text">
        {!solved && !retrySolving && <p role="status">{text.running}</p>}
        {(retrySolving || retryBench) && <p role="alert">{text.notLoaded}</p>}
        {solved && <Quiz lang={lang} questions={solved.questions} onAnswer={onAnswer} />}
        {right !== undefined && (
          <Verdict {...{ lang, right, lessons, onNext }} topic={drill.topic} count={ids.length} />
        )}
      </div>
      {right !== undefined && solved && bench && (
        <div class="drill-bench">
          <bench.Workbench lang={lang} id="drill" examples={solved.examples} lessons={lessons} />
        </div>
      )}
    </>
  );
}
