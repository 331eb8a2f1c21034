import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  words: Record<"label" | "question" | "yes" | "no", string>;
  primary?: boolean;
  onConfirm: () => void;
}

/** A button for what cannot be taken back. It asks first. */
export function Confirm({ words, primary, onConfirm }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      >
        {words.label}
      </button>
      <dialog ref={dialog} class="mock-confirm" aria-labelledby={title}>
        <p id={title}>{words.question}</p>
        <form method="dialog" class="mock-actions">
          <button class="button">{words.no}</button>
          <button class="button primary" onClick={onConfirm}>
            {words.yes}
          </button>
        </form>
      </dialog>
    </>
  );
}
