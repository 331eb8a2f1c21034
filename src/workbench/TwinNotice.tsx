import type { JSX } from "preact";
import type { Language } from "../i18n/language.ts";
import { twinText } from "../i18n/twin.ts";
import { Sentence } from "./controls/Sentence.tsx";
import type { Bench } from "./stores/bench.ts";

/** Where Python is chosen: how the open tab differs from its TypeScript, or that it has no Python. */
export function TwinNotice({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element | null {
  const text = twinText[lang];
  const { language, example } = bench.desk.value;
  const alone = bench.hasTwins && language !== bench.language.value;
  if (!alone && !example.difference) return null;
  return (
    <div class="runtime-notice">
      <p class="notice" data-difference={example.difference && ""}>
        {example.difference ? (
          <span>
            <strong>{text.differs}</strong>
            <Sentence text={example.difference} />
          </span>
        ) : (
          <span>{text.alone}</span>
        )}
      </p>
    </div>
  );
}
