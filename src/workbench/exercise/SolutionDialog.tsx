import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import { ENTRY_FILES } from "../../learner/code-language.ts";
import { markSolutionSeen } from "../../learner/progress.ts";
import { Icon } from "../controls/Icon.tsx";
import type { Checker } from "./checker.ts";
import { showDiff } from "./solution-diff.ts";
import "../actions/SheetFrame.css";
import "./SolutionDialog.css";

interface Props {
  checker: Checker;
  lang: Language;
  onClose: () => void;
}

/** Narrower than this, two columns of code do not fit. */
const NARROW = "(max-width: 799px)";

/** The solution, set against the learner's code. It can change neither. */
export function SolutionDialog({ checker, lang, onClose }: Props): JSX.Element {
  const text = checkingText[lang].solution;
  const dialog = useRef<HTMLDialogElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const title = useId();
  const { id, solution = "" } = checker.exercise;
  const { draft, language } = checker.desk;
  const own = draft.program.value[ENTRY_FILES[language]] ?? "";
  const unified = useRef(matchMedia(NARROW).matches).current;

  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (!checker.desk.throwaway) markSolutionSeen(id);
  }, [checker, id]);
  useLayoutEffect(
    () => showDiff({ parent: host.current as HTMLElement, own, solution, language, unified, lang }),
    [own, solution, language, unified, lang],
  );

  return (
    <dialog ref={dialog} class="sheet solution" aria-labelledby={title} onClose={onClose}>
      <form method="dialog">
        <header>
          <h2 id={title}>{text.title}</h2>
          <button class="button quiet" aria-label={formText[lang].close}>
            <Icon name="close" />
          </button>
        </header>
        <p class="solution-sides">
          <span data-side="own">− {text.own}</span>
          <span data-side="solution">+ {text.title}</span>
        </p>
        <div ref={host} class="solution-diff" />
        <footer>
          <span class="sheet-hint">{own === solution ? text.same : text.note}</span>
        </footer>
      </form>
    </dialog>
  );
}
