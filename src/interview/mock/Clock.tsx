import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { timeLeft, type Mock } from "../../learner/mocks/mock.ts";

export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

interface Props {
  mock: Mock;
  lang: Language;
  onTimeUp: () => void;
}

export function Clock({ mock, lang, onTimeUp }: Props): JSX.Element {
  const text = mockText[lang];
  const [now, setNow] = useState(Date.now);
  const left = timeLeft(mock, now);
  const low = left <= 60_000;

  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  useEffect(() => {
    if (left === 0) onTimeUp();
  }, [left]);

  return (
    <span class="mock-clock" data-low={low || undefined}>
      <span role="timer" aria-label={text.timeLeft}>
        {clockFace(left)}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {low && text.lastMinute}
      </span>
    </span>
  );
}
