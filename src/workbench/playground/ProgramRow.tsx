import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { NameForm } from "../controls/NameForm.tsx";
import { entryName } from "./entry-name.ts";
import { LONGEST_NAME, nameProblem, tidyName } from "./program-names.ts";
import type { Entry, Shelf } from "./shelf.ts";
import "./ProgramRow.css";

interface Props {
  shelf: Shelf;
  entry: Entry;
  lang: Language;
  onOpened: () => void;
}

export function ProgramRow({ shelf, entry, lang, onOpened }: Props): JSX.Element {
  const text = programsText[lang];
  const { desk, store } = entry;
  const name = entryName(entry, lang);
  const [renaming, setRenaming] = useState(false);
  const deleted = store?.deleted.value;
  const problem = desk.draft.problem.value;
  const row = useRef<HTMLLIElement>(null);

  // The control that had the focus has just gone, so the row's first one takes it.
  useLayoutEffect(() => {
    const lost = document.activeElement === document.body && row.current?.closest("[open]");
    if (lost) row.current?.querySelector("button")?.focus();
  }, [renaming, deleted]);

  const rename = (typed: string): string | undefined => {
    const fault = nameProblem(tidyName(typed), shelf.namesBesides(entry));
    if (fault) return text.nameProblems(LONGEST_NAME)[fault];
    shelf.rename(entry, tidyName(typed));
    return undefined;
  };
  const open = (): void => {
    onOpened();
    shelf.open(entry);
  };

  if (store && deleted) {
    return (
      <li ref={row} class="program-row" data-deleted>
        <span>{text.deleted(name)}</span>
        <button
          key="undo"
          type="button"
          class="button"
          aria-label={text.undoDelete(name)}
          onClick={() => shelf.restore({ desk, store })}
        >
          {workbenchText[lang].undo}
        </button>
      </li>
    );
  }
  if (renaming) {
    return (
      <li ref={row} class="program-row">
        <NameForm
          label={text.programName}
          initial={store?.saved.value.name ?? ""}
          lang={lang}
          onSubmit={rename}
          onDone={() => setRenaming(false)}
        />
      </li>
    );
  }
  const updated = new Date(store?.saved.value.updatedAt ?? 0).toLocaleString(LANGUAGE_TAGS[lang], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = !store ? text.scratchAbout : store.onLoan.value ? text.onLoan : updated;
  // An unreadable program could not be brought back, so it is rescued or replaced first.
  const readable = problem !== "damaged" && problem !== "newer";
  return (
    <li ref={row} class="program-row">
      <button
        key="open"
        type="button"
        class="program-row-open"
        title={name}
        aria-current={shelf.current.value === entry || undefined}
        onClick={open}
      >
        <bdi>{name}</bdi>
        <small data-warning={problem}>{problem ? text.problems[problem] : about}</small>
      </button>
      {readable && (
        <>
          <IconButton icon="pencil" label={text.rename(name)} onClick={() => setRenaming(true)} />
          <IconButton
            icon="copy"
            label={text.duplicate(name)}
            onClick={() => shelf.duplicate(entry, text.copyOf(name))}
          />
          {store && (
            <IconButton
              icon="trash"
              label={text.delete(name)}
              onClick={() => shelf.delete({ desk, store })}
            />
          )}
        </>
      )}
    </li>
  );
}
