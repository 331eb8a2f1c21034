import type { JSX } from "preact";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import { rootRun, savedStep } from "../../trace/history.ts";
import type { Desk } from "../stores/desk.ts";
import "./ActionButtons.css";

const ICONS = {
  invoke: "M2 8h7.5M6.5 5l3 3-3 3M9.5 2.75h3.75v10.5H9.5",
  fork: "M4.5 2.5v11M4.5 10.5c0-3.5 7-1.5 7-5.5V2.75M9.5 4.5l2-2 2 2",
  history: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3.25l2 1.25",
  compare: "M2.25 3h11.5v10H2.25zM8 3v10",
};

/** Opens a sheet for each thing that can be done with the selected run. */
export function ActionButtons({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = actionText[lang];
  const { trace, run: selected, step } = desk.cursor.position.value;
  const run = selected && rootRun(selected);
  const saved = step && savedStep(step);
  const busy = desk.runner.running.value;
  const offered = {
    invoke: trace.graphs.length > 0,
    fork: saved !== undefined,
    history: run?.thread !== undefined,
    compare: trace.runs.length > 1,
  };

  return (
    <span class="action-buttons needs-script">
      {(["invoke", "fork", "history", "compare"] as const)
        .filter((kind) => offered[kind])
        .map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            title={text.hints[kind]}
            aria-haspopup="dialog"
            aria-disabled={busy}
            onClick={() =>
              busy ||
              desk.sheets.show({
                kind,
                result: desk.shown.value,
                run,
                step: kind === "fork" ? saved : undefined,
              })
            }
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={ICONS[kind]} />
            </svg>
            {text.open[kind]}
          </button>
        ))}
    </span>
  );
}
