import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import { CodeLanguageSelect } from "../controls/CodeLanguageSelect.tsx";
import { Icon } from "../controls/Icon.tsx";
import { OpenTraceButton } from "../export/OpenTraceButton.tsx";
import { entryName } from "./entry-name.ts";
import { PresentLink } from "./PresentLink.tsx";
import { ProgramDialog } from "./ProgramDialog.tsx";
import type { Shelf } from "./shelf.ts";
import "./ProgramBar.css";

interface Props {
  shelf: Shelf;
  lang: Language;
  onTraceChosen: (files: readonly File[]) => void;
}

/** The open program's name, and the way to the others and to a new one. */
export function ProgramBar({ shelf, lang, onTraceChosen }: Props): JSX.Element {
  const text = programsText[lang];
  useLayoutEffect(() => shelf.connect(), [shelf]);
  const [opensAt, setOpensAt] = useState<"programs" | "templates">();
  const current = shelf.current.value;
  const name = entryName(current, lang);

  return (
    <div class="program-bar">
      <button
        type="button"
        class="button quiet program-bar-name"
        aria-haspopup="dialog"
        title={name}
        onClick={() => setOpensAt("programs")}
      >
        <Icon name="folder" />
        <span class="visually-hidden">{text.programs}: </span>
        <bdi>{name}</bdi>
        <Icon name="expand" />
      </button>
      <button
        type="button"
        class="button quiet"
        aria-haspopup="dialog"
        aria-label={text.newProgram}
        onClick={() => setOpensAt("templates")}
      >
        <Icon name="plus" />
        <span class="workbench-toolbar-label">{text.new}</span>
      </button>
      <OpenTraceButton lang={lang} onChosen={onTraceChosen} />
      <CodeLanguageSelect
        chosen={current.desk.language}
        lang={lang}
        onChoose={(language) => shelf.chooseLanguage(language)}
      />
      <PresentLink entry={current} lang={lang} />
      <span class="program-bar-warning" aria-live="polite">
        {current.store?.deleted.value && text.deletedElsewhere}
      </span>
      {opensAt && (
        <ProgramDialog
          shelf={shelf}
          opensAt={opensAt}
          lang={lang}
          onClose={() => setOpensAt(undefined)}
        />
      )}
    </div>
  );
}
