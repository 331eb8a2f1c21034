import type { JSX } from "preact";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import { rootRun } from "../../trace/history.ts";
import { notationOf } from "../../trace/python.ts";
import { awaitsAnswer, questionsOf } from "../../trace/questions.ts";
import { nodesLabel } from "../step-label.ts";
import type { Desk } from "../stores/desk.ts";
import "./PauseNotice.css";

const MOST_SHOWN = 2;
const PAYLOAD_LENGTH = 240;

/** What the selected run is waiting for. */
export function PauseNotice({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element | null {
  const text = actionText[lang];
  const { trace, run: selected } = desk.cursor.position.value;
  const run = selected && rootRun(selected);
  if (run?.outcome?.kind !== "paused" || !trace.ending || !awaitsAnswer(trace, run)) return null;
  const questions = questionsOf(run);
  const busy = desk.runner.running.value;

  return (
    <div class="notice pause-notice" data-warning data-pause>
      <span>
        {questions.length === 0 && (
          <p>
            {text.breakpoint} <code>{nodesLabel(run.outcome.next)}</code>
          </p>
        )}
        {questions.slice(0, MOST_SHOWN).map(({ path, value }) => (
          <p>
            <code>{path.join(" › ")}</code> {text.asks}{" "}
            <strong>{formatValue(value, PAYLOAD_LENGTH, notationOf(run.graph))}</strong>
          </p>
        ))}
        {questions.length > MOST_SHOWN && <p>{text.more(questions.length - MOST_SHOWN)}</p>}
      </span>
      <button
        type="button"
        class="button primary needs-script"
        aria-disabled={busy}
        onClick={() => busy || desk.sheets.show({ kind: "resume", result: desk.shown.value, run })}
      >
        {questions.length === 0 ? text.proceed : text.answer}
      </button>
    </div>
  );
}
