import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import type { Bench } from "../stores/bench.ts";
import { ShellView } from "./ShellView.tsx";
import "./TerminalPanel.css";

/** The shell, or what it is waiting for. Once opened, it lives on behind the other tabs. */
export function TerminalPanel({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = runtimeText[lang];
  const obstacle = bench.runtimes.obstacle.value;
  const selected = bench.outputTab.value === "terminal";
  const shown = selected && !obstacle;
  const opened = useRef(false);
  opened.current ||= shown;

  return (
    <div class="output-panel" role="tabpanel" aria-label={text.terminal} hidden={!selected}>
      {selected && obstacle && (
        <div class="terminal-obstacle">
          <p>{text.terminalNeeds[obstacle]}</p>
          {obstacle === "choice" && (
            <button
              type="button"
              class="button"
              onClick={() => bench.chooseRuntime("webcontainer")}
            >
              {text.useContainer}
            </button>
          )}
        </div>
      )}
      {opened.current && (
        <ShellView container={bench.runtimes.container} lang={lang} hidden={!shown} />
      )}
    </div>
  );
}
