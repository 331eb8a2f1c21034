import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import type { Bench } from "../stores/bench.ts";

/** Says which of the terminal's changes did not reach the draft, and why. */
export function FolderNotice({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = runtimeText[lang];
  const { draft } = bench.desk.value;
  const { note } = bench.runtimes.folder;
  const conflicts = Object.keys(draft.conflicts.value);

  return (
    <div aria-live="polite">
      {conflicts.length > 0 && (
        <p class="notice" data-warning>
          <span>{text.conflict(conflicts)}</span>
          <button type="button" class="button" onClick={() => draft.settleConflicts("terminal")}>
            {text.takeTerminals}
          </button>
          <button type="button" class="button" onClick={() => draft.settleConflicts("editor")}>
            {text.dismiss}
          </button>
        </p>
      )}
      {note.value && (
        <p class="notice" data-warning>
          <span>{text.folderNotes[note.value]}</span>
          <button type="button" class="button" onClick={() => (note.value = undefined)}>
            {text.dismiss}
          </button>
        </p>
      )}
    </div>
  );
}
