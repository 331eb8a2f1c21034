import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { ENTRY_FILES } from "../../learner/code-language.ts";
import { tidyPython } from "../../runtime/python/paste/tidy.ts";
import { slipOf } from "../stores/slip.ts";
import type { Shelf } from "./shelf.ts";
import { STARTER } from "./templates.ts";

/** Offers to copy Python that failed as TypeScript into a new Python program. */
export function PythonOffer({ shelf, lang }: { shelf: Shelf; lang: Language }): JSX.Element {
  const text = pythonText[lang];
  const { desk } = shelf.current.value;
  const slip = desk.stale.value ? undefined : slipOf(desk);
  const open = (file: string): void => {
    const code = tidyPython(desk.draft.program.value[file] ?? "");
    shelf.create(text.pastedName, STARTER, { [ENTRY_FILES.python]: code });
  };
  return (
    <div class="runtime-notice" aria-live="polite">
      {slip?.kind === "python" && (
        <p class="notice">
          <span>{text.pasted}</span>
          <button type="button" class="button" onClick={() => open(slip.file)}>
            {text.openAsPython}
          </button>
        </p>
      )}
    </div>
  );
}
