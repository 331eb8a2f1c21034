import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import type { Step } from "../../trace/model.ts";
import { StepMark } from "../findings/StepMark.tsx";
import { stepLabel } from "../step-label.ts";
import type { Cursor } from "../stores/cursor.ts";
import { windowAround } from "../window-around.ts";
import "./StepTrack.css";

const MOST_STEPS = 300;
/** Scrubbing a longer run replaces every step on show at each move, so it shows fewer. */
const WINDOW = 40;
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function troubleIn({ tasks, committed }: Step): "failed" | "paused" | undefined {
  if (committed) return undefined;
  return (["failed", "paused"] as const).find((bad) => tasks.some(({ status }) => status === bad));
}

/** The selected run's steps in a row; of a long run, those around the selected one. */
export function StepTrack({
  cursor,
  lang,
}: {
  cursor: Cursor;
  lang: Language;
}): JSX.Element | null {
  const text = inspectorText[lang];
  const id = useId();
  const track = useRef<HTMLDivElement>(null);
  const { trace, run, step: selected } = cursor.position.value;

  // Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const item = track.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (!track.current || !item) return;
    const { scrollLeft, clientWidth } = track.current;
    const left = item.offsetLeft - scrollLeft;
    if (left >= 0 && left + item.offsetWidth <= clientWidth) return;
    track.current.scrollLeft = item.offsetLeft + (item.offsetWidth - clientWidth) / 2;
  }, [selected]);

  if (!run || !selected) return null;

  const { length } = run.steps;
  const shown = windowAround(selected.index, length, length > MOST_STEPS ? WINDOW : length);

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (event.altKey || (move === undefined && event.key !== " ")) return;
    event.preventDefault();
    if (move === undefined) cursor.togglePlay();
    else cursor.move(move);
  };

  return (
    <div
      ref={track}
      class="step-track"
      role="listbox"
      tabIndex={0}
      aria-label={text.steps}
      aria-orientation="horizontal"
      aria-activedescendant={`${id}-${selected.index}`}
      onKeyDown={onKeyDown}
    >
      {shown.map((index) => {
        const step = run.steps[index] ?? selected;
        const trouble = troubleIn(step);
        const label = stepLabel(step, lang) + (trouble ? ` (${text.statuses[trouble]})` : "");
        return (
          <div
            id={`${id}-${index}`}
            role="option"
            title={label}
            aria-selected={step === selected}
            aria-posinset={index + 1}
            aria-setsize={run.steps.length}
            data-step={index}
            data-nodes={step.nodes.join(",")}
            data-trouble={trouble}
            onClick={() => cursor.seek(index)}
          >
            <b>{index}</b> <span>{label}</span>
            <StepMark trace={trace} step={step} lang={lang} />
          </div>
        );
      })}
    </div>
  );
}
