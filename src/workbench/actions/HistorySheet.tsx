import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { actionText } from "../../i18n/actions.ts";
import { historyText } from "../../i18n/history.ts";
import { inspectorText } from "../../i18n/inspector.ts";
import { changesOf } from "../../trace/changes.ts";
import { formatValue } from "../../trace/format-value.ts";
import { historyOf, type Branch, type Link } from "../../trace/history.ts";
import type { Step } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { fieldsFrom } from "../../trace/value.ts";
import { Capped } from "../controls/Capped.tsx";
import { stepLabel } from "../step-label.ts";
import type { SheetProps } from "./sheet-props.ts";
import { SheetFrame } from "./SheetFrame.tsx";
import "./HistorySheet.css";

/** The keys that a step changed or, for a restored snapshot, that were edited since `origin`. */
function summary(step: Step, origin?: Step): string {
  const compared =
    origin && step.run.resumed && step.index === 0
      ? { before: origin.after, after: step.after }
      : step;
  const changed = changesOf(compared).filter(({ kind }) => kind !== "kept");
  return changed.length > 0
    ? formatValue(
        fieldsFrom(changed.map(({ key, after = null }) => [key, after])),
        80,
        notationOf(step.run.graph),
      )
    : "";
}

/** A thread's checkpoints across its runs. A fork hangs under the checkpoint that it left. */
export function HistorySheet(props: SheetProps): JSX.Element | null {
  const { sheet, desk, lang } = props;
  const text = historyText[lang];
  const { trace } = sheet.result;
  const history = useMemo(() => sheet.run && historyOf(trace, sheet.run), [sheet]);
  if (!history) return null;

  const stepView = (step: Step, { origin }: Link): JSX.Element => (
    <div>
      <div class="history-step" data-saved={step.checkpoint !== undefined}>
        <button
          type="button"
          aria-current={step === desk.cursor.position.value.step}
          onClick={() => {
            desk.cursor.select(step.run, step.index);
            desk.sheets.close(sheet);
          }}
        >
          <span>{step.index}</span> <code>{stepLabel(step, lang)}</code>{" "}
          <samp>{summary(step, origin)}</samp>
        </button>
        {step.checkpoint && (
          <button
            type="button"
            class="button quiet"
            aria-label={text.forkFrom(trace.runs.indexOf(step.run) + 1, step.index)}
            onClick={() => desk.sheets.show({ ...sheet, kind: "fork", run: step.run, step })}
          >
            {actionText[lang].open.fork}
          </button>
        )}
      </div>
      {history.branches.get(step)?.map(branchView)}
    </div>
  );
  const linkView = (link: Link): JSX.Element => {
    const { run, fork, edited } = link;
    const kind = fork
      ? edited || !run.resumed
        ? "fork"
        : "replay"
      : run.resumed
        ? "resume"
        : "input";
    const notes = [
      text.kinds[kind],
      edited && text.edited,
      run.outcome && text.endings[run.outcome.kind],
    ];
    return (
      <div data-link={kind}>
        <p class="history-run">
          <strong>{inspectorText[lang].runName(trace.runs.indexOf(run) + 1)}</strong>{" "}
          <span class="sheet-hint">{notes.filter(Boolean).join(" · ")}</span>
        </p>
        <Capped items={run.steps} lang={lang}>
          {(step) => stepView(step, link)}
        </Capped>
      </div>
    );
  };
  const branchView = (branch: Branch): JSX.Element => (
    <div class="history-branch">
      <Capped items={branch} lang={lang}>
        {linkView}
      </Capped>
    </div>
  );

  return (
    <SheetFrame {...props} title={text.title(sheet.run?.thread ?? "")}>
      <p class="sheet-hint">{text.intro}</p>
      {history.branches.get(undefined)?.map(branchView)}
    </SheetFrame>
  );
}
