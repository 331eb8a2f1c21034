import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import "./link-notice.css";

/** A link's task, as plain text, marked as its sender's words and not the site's. */
export function TaskNote({ task, lang }: { task: string; lang: Language }): JSX.Element {
  const label = shareText[lang].task;
  return (
    <section class="task-note" aria-label={label} tabIndex={0}>
      <strong>{label}</strong>
      <p dir="auto">{task}</p>
    </section>
  );
}
