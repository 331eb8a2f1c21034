import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { download } from "../download.ts";
import type { Desk } from "../stores/desk.ts";
import { changedPaths } from "../stores/merge-files.ts";

/** Offers to undo a Reset or the terminal's changes, and says why the draft is not being saved. */
export function DraftNotice({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const { draft } = desk;
  const replaced = draft.replaced.value;
  const problem = draft.problem.value;

  return (
    <div aria-live="polite">
      {replaced && !replaced.file && (
        <p class="notice">
          <span>
            {replaced.by === "reset"
              ? text.wasReset
              : runtimeText[lang].changedInTerminal(
                  changedPaths(replaced.program, draft.program.value),
                )}
          </span>
          <button type="button" class="button" onClick={() => desk.undo()}>
            {text.undo}
          </button>
        </p>
      )}
      {problem && (
        <p class="notice" data-warning data-problem={problem}>
          <span>{text.draftProblems[problem]}</span>
          {(problem === "damaged" || problem === "newer") && (
            <>
              <button
                type="button"
                class="button"
                onClick={() => download("superstep-draft.txt", draft.unreadableText())}
              >
                {text.downloadDraft}
              </button>
              <button type="button" class="button" onClick={() => draft.replaceUnreadable()}>
                {text.replaceDraft}
              </button>
            </>
          )}
        </p>
      )}
    </div>
  );
}
