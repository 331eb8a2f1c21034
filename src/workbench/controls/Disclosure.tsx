import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: string;
  children: ComponentChildren;
}

/** A `details` element whose content costs nothing until it is opened. */
export function Disclosure({ summary, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}
