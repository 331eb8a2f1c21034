import type { JSX } from "preact";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon, type IconName } from "../controls/Icon.tsx";
import type { Bench } from "../stores/bench.ts";
import type { Checker } from "./checker.ts";
import { Onward } from "./Onward.tsx";
import { SolutionButton } from "./SolutionButton.tsx";
import "./ExerciseBar.css";

interface Props {
  bench: Bench;
  checker: Checker;
  lang: Language;
}

const ICONS = {
  unchecked: undefined,
  checking: "busy",
  stale: "pencil",
  halted: "alert",
  failed: "close",
  passed: "check",
} satisfies Record<string, IconName | undefined>;

function stateOf({ checking, report, stale, passed }: Checker): keyof typeof ICONS {
  if (checking.value) return "checking";
  if (!report.value) return "unchecked";
  if (stale.value) return "stale";
  if (report.value.halt) return "halted";
  return passed.value ? "passed" : "failed";
}

/** Under an exercise's code: Check, how it went, and where to go from there. */
export function ExerciseBar({ bench, checker, lang }: Props): JSX.Element {
  const text = checkingText[lang];
  const state = stateOf(checker);
  const icon = ICONS[state];
  const { listed, passes, exercise } = checker;

  return (
    <div class="exercise-bar" data-check-state={state}>
      <button
        type="button"
        class={state === "passed" ? "button" : "button primary"}
        title={text.checkHint}
        onClick={() => bench.check()}
      >
        {text.check}
      </button>
      <span class="exercise-bar-state" aria-live="polite">
        {icon && <Icon name={icon} />}
        {text.states[state](exercise.checks.length, passes.value)}
      </span>
      {state === "passed" && <Onward bench={bench} exercise={exercise} lang={lang} />}
      <span class="exercise-bar-more">
        {exercise.solution !== undefined && (
          <SolutionButton key={exercise.id} checker={checker} lang={lang} />
        )}
        <button
          type="button"
          class="button quiet"
          aria-expanded={listed.value}
          onClick={() => (listed.value = !listed.value)}
        >
          {text.results}
          <Icon name="expand" />
        </button>
      </span>
    </div>
  );
}
