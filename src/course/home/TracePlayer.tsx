import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { playerText } from "../../i18n/home.ts";
import type { Language } from "../../i18n/language.ts";
import { fold } from "../../trace/fold.ts";
import type { Recording } from "../../trace/recording.ts";
import type { Layout } from "../../workbench/graph/layout.ts";
import { GraphView } from "../../workbench/graph/GraphView.tsx";
import { StateView } from "../../workbench/values/StateView.tsx";
import "./TracePlayer.css";

const STEP_MS = 2000;
const PAUSE_ICON = "M6 5h4v14H6zm8 0h4v14h-4z";
const PLAY_ICON = "M7 4.5v15l13-7.5z";

interface Props {
  lang: Language;
  recording: Recording;
  /** Of the first run's graph. */
  layout: Layout;
}

/** Plays a recording's first run in a loop. It starts still for a visitor who prefers less motion. */
export function TracePlayer({ lang, recording, layout }: Props): JSX.Element | null {
  const text = playerText[lang];
  const steps = useMemo(() => fold(recording.events).runs[0]?.steps ?? [], [recording]);
  const [index, setIndex] = useState(1);
  const [playing, setPlaying] = useState(false);

  useEffect(() => setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches), []);
  useEffect(() => {
    if (!playing) return;
    const isLast = index === steps.length - 1;
    const timer = setTimeout(() => setIndex(isLast ? 0 : index + 1), STEP_MS * (isLast ? 2 : 1));
    return () => clearTimeout(timer);
  }, [playing, index, steps]);

  const step = steps[index];
  if (!step) return null;

  function stopAt(stepIndex: number): void {
    setPlaying(false);
    setIndex(stepIndex);
  }

  return (
    <div class="trace-player" role="group" aria-label={text.label}>
      <div class="trace-player-graph">
        <GraphView graph={step.run.graph} step={step} layout={layout} lang={lang} />
      </div>
      <div class="trace-player-state" role="group" aria-label={text.state} tabIndex={0}>
        <p>{text.after(index)}</p>
        <StateView step={step} lang={lang} />
      </div>
      <div class="trace-player-controls needs-script">
        <button
          type="button"
          class="button"
          aria-label={playing ? text.pause : text.play}
          onClick={() => setPlaying(!playing)}
        >
          <svg width="14" height="14" viewBox="0 0 24 24" aria-hidden="true">
            <path d={playing ? PAUSE_ICON : PLAY_ICON} fill="currentColor" />
          </svg>
        </button>
        {steps.map((each) => (
          <button
            type="button"
            class="trace-player-stop"
            aria-current={each === step ? "step" : undefined}
            data-reached={each.index <= index || undefined}
            onClick={() => stopAt(each.index)}
          >
            {each.nodes.join(", ") || text.input}
          </button>
        ))}
      </div>
    </div>
  );
}
