import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon, type IconName } from "../controls/Icon.tsx";
import type { Cursor } from "../stores/cursor.ts";
import { StepTrack } from "./StepTrack.tsx";
import "./Timeline.css";

export function Timeline({ cursor, lang }: { cursor: Cursor; lang: Language }): JSX.Element {
  const text = inspectorText[lang];
  const { run, step } = cursor.position.value;
  const index = step?.index ?? 0;
  const last = Math.max(0, (run?.steps.length ?? 0) - 1);
  const playing = cursor.playing.value;

  const control = (icon: IconName, label: string, can: boolean, act: () => void): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      title={label}
      aria-label={label}
      aria-disabled={!can}
      onClick={() => can && act()}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="timeline">
      <input
        class="timeline-scrubber"
        type="range"
        aria-label={text.scrub}
        aria-valuetext={text.stepOf(index, last)}
        min={0}
        max={last}
        value={index}
        disabled={last === 0}
        style={{ "--progress": `${last && (100 * index) / last}%` }}
        onInput={(event) => cursor.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="timeline-controls">
        {control("first", text.first, index > 0, () => cursor.seek(0))}
        {control("previous", text.previous, index > 0, () => cursor.move(-1))}
        {control(playing ? "pause" : "play", playing ? text.pause : text.play, last > 0, () =>
          cursor.togglePlay(),
        )}
        {control("next", text.next, index < last, () => cursor.move(1))}
        {control("last", text.last, index < last, () => cursor.seek(last))}
      </div>
      <StepTrack cursor={cursor} lang={lang} />
    </div>
  );
}
