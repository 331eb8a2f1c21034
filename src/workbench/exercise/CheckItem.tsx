import type { JSX, TargetedMouseEvent } from "preact";
import { useId } from "preact/hooks";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import type { Verdict } from "../../runtime/grade.ts";
import type { Check } from "../../trace/checks/check.ts";
import { Icon } from "../controls/Icon.tsx";
import { CheckDetails } from "./CheckDetails.tsx";
import type { Checker } from "./checker.ts";
import { inputsUsed } from "./inputs-used.ts";

interface Props {
  checker: Checker;
  check: Check;
  verdict?: Verdict;
  lang: Language;
}

export function CheckItem({ checker, check, verdict, lang }: Props): JSX.Element {
  const text = checkingText[lang];
  const title = useId();
  const kind = verdict?.kind ?? "unchecked";
  const mismatch = verdict?.kind === "failed" ? verdict.mismatch : undefined;
  const lacksGraph = checker.report.value?.halt === "no-graph";
  const inputs = verdict && !lacksGraph ? inputsUsed(check, verdict, lang) : [];

  const showStep = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    if (mismatch) checker.show(mismatch);
    // A narrow workbench stacks its panes, and the step is below the fold.
    const step = currentTarget.closest("[data-workbench]")?.querySelector(".inspector-step");
    requestAnimationFrame(() => step?.scrollIntoView({ block: "nearest" }));
  };

  return (
    <li data-check={kind}>
      <span class="check-mark" role="img" aria-label={text.verdicts[kind]}>
        {kind !== "unchecked" && <Icon name={kind === "passed" ? "check" : "close"} />}
      </span>
      <div>
        <p class="check-title" id={title}>
          {check.title[lang]}
        </p>
        {(mismatch || inputs.length > 0) && (
          <CheckDetails inputs={inputs} mismatch={mismatch} lang={lang} />
        )}
        {mismatch?.run && (
          <button type="button" class="button" aria-describedby={title} onClick={showStep}>
            {text.showStep(mismatch.step?.index)}
          </button>
        )}
      </div>
    </li>
  );
}
