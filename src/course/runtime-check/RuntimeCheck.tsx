import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { runtimeCheckText } from "../../i18n/runtime-check.ts";
import type { RuntimeId } from "../../runtime/runtime.ts";
import { SETTINGS } from "../../runtime/settings.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import { CheckRow } from "./CheckRow.tsx";
import { isOver, reportOf, stateOf, summaryOf } from "./report.ts";
import { ReportView } from "./ReportView.tsx";
import { runSuite, type Progress } from "./run-suite.ts";
import "./RuntimeCheck.css";
import type { Suite } from "./suite.ts";

const OFFERED: RuntimeId[] = SETTINGS.webcontainer ? ["builtin", "webcontainer"] : ["builtin"];

const offered = (name: string | null): RuntimeId =>
  OFFERED.find((id) => id === name) ?? SETTINGS.defaultRuntime;

export function RuntimeCheck({ lang, suite }: { lang: Language; suite: Suite }): JSX.Element {
  const text = runtimeCheckText[lang];
  const { checks } = suite;
  // Undefined until the page's script runs, which keeps the controls disabled till then.
  const [chosen, setChosen] = useState<RuntimeId>();
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => setChosen(offered(new URLSearchParams(location.search).get("runtime"))), []);
  const runtime = chosen ?? SETTINGS.defaultRuntime;
  const busy = progress !== undefined && !isOver(progress);

  function choose(name: string): void {
    setChosen(offered(name));
    setProgress(undefined);
  }

  return (
    <div class="runtime-check" data-runtime-check={progress?.stage ?? "idle"}>
      <div class="check-card">
        <div class="check-controls">
          <label for="check-runtime">{text.runtime}</label>
          <select
            id="check-runtime"
            value={runtime}
            disabled={!chosen || busy}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {OFFERED.map((id) => (
              <option key={id} value={id}>
                {text.runtimes[id]}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="button primary"
            disabled={!chosen}
            aria-disabled={busy}
            onClick={() => busy || void runSuite(runtime, checks, setProgress)}
          >
            <Icon name={busy ? "busy" : "play"} />
            {text.start}
          </button>
        </div>
        <div class="check-status" role="status">
          <p>{progress ? summaryOf(text, progress, checks.length) : text.hints[runtime]}</p>
          {progress?.unavailable && <p>{text.causes[progress.unavailable.cause]}</p>}
          {progress?.unavailable?.detail && <code>{progress.unavailable.detail}</code>}
        </div>
        <progress
          aria-label={text.progress}
          max={checks.length}
          value={progress?.results.length ?? 0}
        />
        <ol aria-label={text.checks}>
          {checks.map((check, index) => (
            <CheckRow
              key={check.name}
              text={text}
              check={check}
              state={stateOf(progress, index)}
              result={progress?.results[index]}
            />
          ))}
        </ol>
      </div>
      {progress && !busy && <ReportView text={text} report={reportOf(text, suite, progress)} />}
    </div>
  );
}
