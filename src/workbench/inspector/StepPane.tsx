import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { whyTasksRan } from "../../trace/explain/reasons.ts";
import type { Step } from "../../trace/model.ts";
import { END } from "../../trace/names.ts";
import { Capped } from "../controls/Capped.tsx";
import { nodesLabel, stepLabel } from "../step-label.ts";
import type { Cursor } from "../stores/cursor.ts";
import { StateView } from "../values/StateView.tsx";
import { reveal, watchScrolledPast } from "./pane-scroll.ts";
import { StepBudget } from "./StepBudget.tsx";
import { GROUPS_TOLD, StepAfter, StepWhy } from "./StepWhy.tsx";
import { TaskCard } from "./TaskCard.tsx";
import "./StepPane.css";

const CHANGED_ROWS =
  "[data-change=added], [data-change=changed], [data-change=removed], [data-how=conflict]";

function whatRunsNext({ run, index }: Step, ended: boolean, lang: Language): JSX.Element {
  const text = inspectorText[lang];
  const { outcome } = run;
  const following = run.steps[index + 1];
  if (following) return <code>{nodesLabel(following.nodes)}</code>;
  if (!outcome) return <>{ended ? text.nextNothing.cut : text.nextUnknown}</>;
  if (outcome.kind === "finished") return <code>{nodesLabel([END])}</code>;
  if (outcome.kind !== "paused") return <>{text.nextNothing[outcome.kind]}</>;
  return (
    <>
      <code>{nodesLabel(outcome.next)}</code> {text.afterResume}
    </>
  );
}

/** The selected step: why it ran, its snapshot, what follows it, and what each of its tasks did. */
export function StepPane({ cursor, lang }: { cursor: Cursor; lang: Language }): JSX.Element | null {
  const text = inspectorText[lang];
  const { trace, step } = cursor.position.value;
  const snapshot = useRef<HTMLDivElement>(null);
  const tasks = useRef<HTMLDivElement>(null);

  // A long state would hide what changed. Someone who is reading the tasks is left there.
  const readingTasks = useRef(false);
  useEffect(
    () => watchScrolledPast(snapshot.current, (past) => (readingTasks.current = past)),
    [step === undefined],
  );
  useEffect(() => {
    if (!snapshot.current || readingTasks.current) return;
    reveal(snapshot.current.parentElement?.querySelector<HTMLElement>("[data-why]"));
    const changed = snapshot.current.querySelectorAll<HTMLElement>(CHANGED_ROWS);
    reveal(changed[changed.length - 1]);
    reveal(changed[0]);
  }, [step, step?.committed]);

  if (!step) return null;
  const ended = trace.ending !== undefined;
  const groups = whyTasksRan(step);
  const untold = new Map(
    groups.slice(GROUPS_TOLD).flatMap((group) => group.tasks.map((task) => [task, group])),
  );

  return (
    <>
      <div class="step-heading">
        <p>
          <strong>{text.stepOf(step.index, step.run.steps.length - 1)}</strong>{" "}
          <code>{stepLabel(step, lang)}</code>
        </p>
        <p class="step-next">
          {text.nextLabel} {whatRunsNext(step, ended, lang)}
        </p>
      </div>
      <StepWhy step={step} groups={groups} lang={lang} />
      {!step.committed && (ended || step.run.outcome) && (
        <p class="step-note">{text.uncommitted}</p>
      )}
      <div ref={snapshot} class="step-snapshot" data-snapshot>
        <StateView step={step} lang={lang} withWrites />
      </div>
      <StepAfter step={step} lang={lang} />
      {step.tasks.length > 0 && (
        <>
          <div class="step-caption">
            <button type="button" onClick={() => reveal(tasks.current)}>
              {text.tasks} <span class="tabs-count">{step.tasks.length}</span>
            </button>
            <StepBudget step={step} lang={lang} />
          </div>
          <div ref={tasks} class="step-tasks">
            <Capped items={step.tasks} lang={lang}>
              {(task) => (
                <TaskCard task={task} why={untold.get(task)} cursor={cursor} lang={lang} />
              )}
            </Capped>
          </div>
        </>
      )}
    </>
  );
}
