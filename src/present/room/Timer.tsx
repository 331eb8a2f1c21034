import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { readFragment, writeFragment } from "../address.ts";

/** Milliseconds since 1970. */
interface Clock {
  readonly started: number;
  readonly paused?: number;
}

function clockInAddress(): Clock {
  const [started, paused] = (readFragment().get("timer") ?? "").split("-").map(Number);
  return started ? { started, paused: paused || undefined } : { started: Date.now() };
}

/** The time since the notes were opened. It is kept in the address, so a reload does not lose it. */
export function Timer({ lang }: { lang: Language }): JSX.Element {
  const text = presentText[lang].timer;
  const [{ started, paused }, setClock] = useState(clockInAddress);
  const [, tick] = useState(0);
  useEffect(() => {
    writeFragment("timer", paused ? `${started}-${paused}` : `${started}`);
    const interval = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(interval);
  }, [started, paused]);

  const seconds = Math.max(0, Math.floor(((paused ?? Date.now()) - started) / 1000));
  const set =
    (clock: (now: number) => Clock) =>
    (event: JSX.TargetedMouseEvent<HTMLButtonElement>): void => {
      if (event.detail > 0) event.currentTarget.blur();
      setClock(clock(Date.now()));
    };
  return (
    <div class="notes-timer">
      <span role="timer" aria-label={text.label}>
        {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
      </span>
      <button
        type="button"
        class="button quiet"
        onClick={set((now) =>
          paused ? { started: started + now - paused } : { started, paused: now },
        )}
      >
        {paused ? text.resume : text.pause}
      </button>
      <button type="button" class="button quiet" onClick={set((now) => ({ started: now }))}>
        {text.restart}
      </button>
    </div>
  );
}
