import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { twinText } from "../../i18n/twin.ts";
import { ActionButtons } from "../actions/ActionButtons.tsx";
import { Icon, type IconName } from "../controls/Icon.tsx";
import type { Desk, RunState } from "../stores/desk.ts";
import { RunPicker } from "./RunPicker.tsx";
import "./StatusBar.css";

const ICONS: Record<RunState, IconName> = {
  recorded: "record",
  running: "busy",
  paused: "pause",
  done: "check",
  failed: "alert",
  stopped: "stop",
};

/** Where the trace on show came from, and whether it still describes the code. */
export function StatusBar({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = inspectorText[lang];
  const state = desk.runState.value;
  const settled = state !== "running";
  const underCPython = desk.language === "python" && desk.runtime.value === "recorded";
  const source = underCPython ? twinText[lang].recordedUnder : text.runtimes[desk.runtime.value];
  const unrun = desk.unrun.value && state === "recorded";
  const fromFile = state === "recorded" && desk.example.fromFile !== undefined;
  const ownIsHidden =
    desk.prefersRecording.value && desk.runner.result.value && desk.draft.edited.value;

  return (
    <div class="status-bar">
      <span class="status-bar-state" data-state={state} role="status">
        <Icon name={ICONS[state]} />
        <strong>{unrun ? pythonText[lang].notRun : text.states[state]}</strong>
        {!unrun && (settled || desk.runtime.value !== "recorded") && (
          <span>{fromFile ? text.fromFile : source}</span>
        )}
      </span>
      {settled && !unrun && desk.stale.value && (
        <span class="status-bar-stale">
          <Icon name="pencil" />
          {text.stale}
        </span>
      )}
      {ownIsHidden && (
        <button type="button" class="button" onClick={() => (desk.prefersRecording.value = false)}>
          {text.backToOwn}
        </button>
      )}
      <RunPicker cursor={desk.cursor} lang={lang} />
      <ActionButtons desk={desk} lang={lang} />
    </div>
  );
}
