import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { checkingTextByCode } from "../../i18n/by-code/checks.ts";
import type { Language } from "../../i18n/language.ts";
import { Sentence } from "../controls/Sentence.tsx";
import { ShownNotation } from "../values/notation.ts";
import type { Checker } from "./checker.ts";
import { CheckItem } from "./CheckItem.tsx";
import "./CheckResults.css";

interface Props {
  checker: Checker;
  lang: Language;
}

/** Every check by its title, with the latest verdict on it. */
export function CheckResults({ checker, lang }: Props): JSX.Element | null {
  const text = checkingTextByCode[checker.desk.language][lang];
  const pane = useRef<HTMLDivElement>(null);
  const report = checker.checking.value ? undefined : checker.report.value;

  useLayoutEffect(() => {
    const failed = pane.current?.querySelector<HTMLElement>("[data-check=failed]");
    if (!pane.current || !failed || report?.halt) return;
    const overhang = failed.offsetTop + failed.offsetHeight - pane.current.clientHeight;
    pane.current.scrollTop = Math.min(failed.offsetTop, overhang);
  }, [report]);

  if (!checker.listed.value) return null;
  return (
    <div
      ref={pane}
      class="check-results"
      role="group"
      aria-label={text.results}
      tabIndex={0}
      data-stale={(report && checker.stale.value) || undefined}
    >
      {report?.halt && (
        <p class="check-halt" data-halt={report.halt}>
          <Sentence text={text.halts[report.halt]} />
        </p>
      )}
      <ShownNotation.Provider value={checker.desk.language}>
        <ol>
          {checker.exercise.checks.map((check, index) => (
            <CheckItem
              checker={checker}
              check={check}
              verdict={report?.verdicts[index]}
              lang={lang}
            />
          ))}
        </ol>
      </ShownNotation.Provider>
    </div>
  );
}
