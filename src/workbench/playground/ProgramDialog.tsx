import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import { TEMPLATE_IDS, templateText } from "../../i18n/templates.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { ProgramRow } from "./ProgramRow.tsx";
import type { Shelf } from "./shelf.ts";
import { TemplateSketch } from "./TemplateSketch.tsx";
import "./ProgramDialog.css";

interface Props {
  shelf: Shelf;
  opensAt: "programs" | "templates";
  lang: Language;
  onClose: () => void;
}

export function ProgramDialog({ shelf, opensAt, lang, onClose }: Props): JSX.Element {
  const text = programsText[lang];
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const focus = (selector: string): void =>
    dialog.current?.querySelector<HTMLElement>(selector)?.focus();

  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Duplicating or naming a program opens another, and the focus goes with it.
  useLayoutEffect(() => {
    if (!dialog.current?.querySelector("[data-deleted] :focus")) focus("[aria-current]");
  }, [shelf.current.value]);
  useLayoutEffect(() => {
    if (opensAt === "templates") focus(".template-card");
  }, [opensAt]);

  return (
    <dialog
      ref={dialog}
      class="program-dialog"
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id={id}>{text.programs}</h2>
        <IconButton icon="close" label={text.close} onClick={close} />
      </header>
      <div class="program-dialog-body">
        <section class="program-dialog-own">
          <h3>{text.yours}</h3>
          <ul>
            {shelf.entries.value.map((entry) => (
              <ProgramRow
                key={entry.desk.example.name}
                shelf={shelf}
                entry={entry}
                lang={lang}
                onOpened={close}
              />
            ))}
          </ul>
          <p>{text.keptHere}</p>
        </section>
        <section class="program-dialog-templates">
          <h3>{text.templates}</h3>
          <ul>
            {TEMPLATE_IDS.map((template) => {
              const { name, about } = templateText[lang][template];
              const create = (): void => {
                close();
                shelf.create(name, template);
              };
              return (
                <li key={template}>
                  <button type="button" class="template-card" onClick={create}>
                    <TemplateSketch template={template} />
                    <span class="visually-hidden">{text.startFrom(name)}</span>
                    <strong aria-hidden="true">{name}</strong>
                    <span>{about}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </section>
      </div>
    </dialog>
  );
}
