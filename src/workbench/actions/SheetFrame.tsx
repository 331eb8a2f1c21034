import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import type { SheetProps } from "./sheet-props.ts";
import "./SheetFrame.css";

interface Props extends SheetProps {
  title: string;
  children: ComponentChildren;
  submit?: { label: string; note?: string; perform(): void };
}

const FIRST_CONTROL = ".sheet-body :is(textarea, .state-field select, [aria-current=true])";

/** A modal dialog; on a phone, a sheet from the bottom. Its content is in the page only while open. */
export function SheetFrame({ sheet, desk, lang, title, children, submit }: Props): JSX.Element {
  const text = formText[lang];
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const open = desk.sheets.open.value === sheet;
  const close = (): void => desk.sheets.close(sheet);
  useLayoutEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(FIRST_CONTROL)?.focus();
  }, [open]);

  const perform = (event: Event): void => {
    event.preventDefault();
    submit?.perform();
    requestAnimationFrame(() =>
      dialog.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The page's shortcuts would act behind the dialog.
    event.stopPropagation();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) perform(event);
  };

  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-sheet={sheet.kind}
      aria-labelledby={id}
      onCancel={close}
      onKeyDown={onKeyDown}
    >
      {open && (
        <form noValidate onSubmit={perform}>
          <header>
            <h2 id={id}>{title}</h2>
            <button type="button" class="button quiet" aria-label={text.close} onClick={close}>
              <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
                <path
                  d="m3.5 3.5 9 9m0-9-9 9"
                  stroke="currentColor"
                  stroke-width="1.6"
                  stroke-linecap="round"
                />
              </svg>
            </button>
          </header>
          <div class="sheet-body">{children}</div>
          {submit && (
            <footer>
              <span class="sheet-hint">{submit.note}</span>
              <button type="button" class="button" onClick={close}>
                {text.cancel}
              </button>
              <button type="submit" class="button primary">
                {submit.label}
              </button>
            </footer>
          )}
        </form>
      )}
    </dialog>
  );
}
