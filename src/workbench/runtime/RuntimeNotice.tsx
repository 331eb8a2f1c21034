import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import type { Bench } from "../stores/bench.ts";
import { PythonNotice } from "./PythonNotice.tsx";
import "./RuntimeNotice.css";

interface Props {
  bench: Bench;
  lang: Language;
}

const STAGES = ["loading", "booting", "mounting", "checking"];
const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** Why Python, or the chosen WebContainer, is not in use yet, or at all. */
export function RuntimeNotice(props: Props): JSX.Element {
  const python = props.bench.desk.value.language === "python";
  return (
    <div class="runtime-notice" aria-live="polite">
      {python ? <PythonNotice {...props} /> : <Notice {...props} />}
    </div>
  );
}

function Notice({ bench, lang }: Props): JSX.Element | null {
  const text = runtimeText[lang];
  const obstacle = bench.runtimes.obstacle.value;
  const state = bench.runtimes.container.state.value;
  if (obstacle === "choice") return null;
  const useBuiltin = (
    <button type="button" class="button" onClick={() => bench.chooseRuntime("builtin")}>
      {text.useBuiltin}
    </button>
  );

  if (state.kind === "unavailable") {
    return (
      <p class="notice" data-warning data-unavailable={state.cause}>
        <span>
          <strong>{text.causes[state.cause]}</strong>
          {["", text.remedies[state.cause], text.fallback, ""].join(text.betweenSentences)}
          <a href={`${ROOT}${lang}/runtime-check/`}>{text.testBrowser}</a>
          {state.detail && <samp title={state.detail}>{state.detail}</samp>}
        </span>
        {useBuiltin}
      </p>
    );
  }
  if (obstacle === "consent") {
    return (
      <p class="notice" data-warning>
        <span>
          <strong>{text.fromLink}</strong>
          {text.betweenSentences + text.fromLinkRisk}
        </span>
        <button type="button" class="button" onClick={() => bench.desk.value.trust()}>
          {text.allow}
        </button>
        {useBuiltin}
      </p>
    );
  }
  if (state.kind !== "starting") return null;
  return (
    <p class="notice" data-boot-stage={state.stage}>
      <span>
        <strong>{text.starting}</strong> · {text.stages[state.stage]}
      </span>
      <progress
        aria-label={text.starting}
        max={STAGES.length + 1}
        value={STAGES.indexOf(state.stage) + 1}
      />
    </p>
  );
}
