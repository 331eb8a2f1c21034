import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import type { Step } from "../../trace/model.ts";
import { END } from "../../trace/names.ts";
import { Capped } from "../controls/Capped.tsx";
import { nodesLabel, stepLabel } from "../step-label.ts";
import type { Cursor } from "../stores/cursor.ts";
import { StateView } from "../values/StateView.tsx";
import { TaskCard } from "./TaskCard.tsx";
import "./StepPane.css";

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

/** The selected step: its snapshot, what follows it, and what each of its tasks did. */
export function StepPane({ cursor, lang }: { cursor: Cursor; lang: Language }): JSX.Element | null {
  const text = inspectorText[lang];
  const { trace, step } = cursor.position.value;
  if (!step) return null;
  const ended = trace.ending !== undefined;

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
      {!step.committed && (ended || step.run.outcome) && (
        <p class="step-note">{text.uncommitted}</p>
      )}
      <div class="step-snapshot" data-snapshot>
        <StateView step={step} lang={lang} />
      </div>
      {step.tasks.length > 0 && (
        <div class="step-tasks">
          <p class="step-caption">{text.tasks}</p>
          <Capped items={step.tasks} lang={lang}>
            {(task) => <TaskCard task={task} cursor={cursor} lang={lang} />}
          </Capped>
        </div>
      )}
    </>
  );
}
