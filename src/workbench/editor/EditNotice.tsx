import type { JSX } from "preact";
import { withAsciiPunctuation } from "../../engine/compile/paste/slips.ts";
import { filesText } from "../../i18n/files.ts";
import type { Language } from "../../i18n/language.ts";
import { pasteText } from "../../i18n/paste.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { withAsciiPython } from "../../runtime/python/paste/slips.ts";
import type { Desk } from "../stores/desk.ts";
import { slipOf } from "../stores/slip.ts";

interface Offer {
  readonly sentence: string;
  readonly action: string;
  readonly act: () => void;
}

function offerFor(desk: Desk, lang: Language): Offer | undefined {
  const { draft } = desk;
  const slip = desk.stale.value ? undefined : slipOf(desk);
  if (slip?.kind === "punctuation") {
    const act = (): void => {
      const mend = desk.language === "python" ? withAsciiPython : withAsciiPunctuation;
      draft.fixFile(slip.file, mend(draft.program.value[slip.file] ?? ""));
      desk.chosenFile.value = slip.file;
    };
    return {
      sentence: pasteText[lang].found(slip.count, slip.file),
      action: pasteText[lang].fix,
      act,
    };
  }
  const replaced = draft.replaced.value;
  if (!replaced?.file) return undefined;
  const { by, file } = replaced;
  const act = (): void => {
    desk.undo();
    desk.chosenFile.value = file;
  };
  const { removed, renamed } = filesText[lang];
  const describe = by === "fix" ? pasteText[lang].fixed : by === "remove" ? removed : renamed;
  return { sentence: describe(file), action: workbenchText[lang].undo, act };
}

/** Offers to mend pasted punctuation, and to undo that or a change to the list of files. */
export function EditNotice({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const offer = offerFor(desk, lang);
  return (
    <div aria-live="polite">
      {offer && (
        <p class="notice">
          <span>{offer.sentence}</span>
          <button type="button" class="button" onClick={offer.act}>
            {offer.action}
          </button>
        </p>
      )}
    </div>
  );
}
