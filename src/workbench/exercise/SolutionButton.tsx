import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import type { Checker } from "./checker.ts";
import type * as DialogModule from "./SolutionDialog.tsx";

interface Props {
  checker: Checker;
  lang: Language;
}

/** The diff's code is fetched at the first press. */
export function SolutionButton({ checker, lang }: Props): JSX.Element {
  const text = checkingText[lang].solution;
  const [shown, setShown] = useState<typeof DialogModule | "failed">();
  const open = (): void => {
    import("./SolutionDialog.tsx").then(setShown, () => setShown("failed"));
  };

  return (
    <>
      {shown === "failed" && <span role="alert">{text.notLoaded}</span>}
      <button type="button" class="button quiet" aria-haspopup="dialog" onClick={open}>
        {text.show}
      </button>
      {typeof shown === "object" && (
        <shown.SolutionDialog checker={checker} lang={lang} onClose={() => setShown(undefined)} />
      )}
    </>
  );
}
