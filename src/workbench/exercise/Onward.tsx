import type { JSX, TargetedMouseEvent } from "preact";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon } from "../controls/Icon.tsx";
import type { Bench } from "../stores/bench.ts";
import type { Exercise } from "./exercise.ts";

interface Props {
  bench: Bench;
  exercise: Exercise;
  lang: Language;
}

/** The workbench's next exercise or, after its last, wherever that one leads. */
export function Onward({ bench, exercise, lang }: Props): JSX.Element | null {
  const text = checkingText[lang];
  const desks = bench.tabs.value;
  const next = desks.slice(desks.indexOf(bench.desk.value) + 1).find(({ checker }) => checker);
  const { onward } = exercise;

  if (next && !exercise.shared) {
    const open = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
      // This button is about to go, so the keyboard's focus moves to Check.
      currentTarget.parentElement?.querySelector("button")?.focus();
      bench.open(next.example.name);
      const id = CSS.escape(next.example.exercise?.id ?? "");
      document.querySelector(`[data-exercise="${id}"]`)?.scrollIntoView({ block: "center" });
    };
    return (
      <button type="button" class="button primary exercise-onward" onClick={open}>
        {text.nextExercise}
        <Icon name="arrow" />
      </button>
    );
  }
  if (!onward) return null;
  return (
    <a class="button primary exercise-onward" href={onward.href}>
      <span>{onward.title ? text.next(onward.title) : text.toPlayground}</span>
      <Icon name="arrow" />
    </a>
  );
}
