import type { JSX } from "preact";
import { findingsText } from "../../i18n/findings.ts";
import type { Language } from "../../i18n/language.ts";
import type { Desk } from "../stores/desk.ts";
import { FindingCard } from "./FindingCard.tsx";
import { shownFindings } from "./shown-findings.ts";
import "./FindingsView.css";

interface Props {
  desk: Desk;
  lang: Language;
  hidden: boolean;
}

export function FindingsView({ desk, lang, hidden }: Props): JSX.Element {
  const text = findingsText[lang];
  const trace = desk.trace.value;
  const { list } = shownFindings(trace);
  const none = trace.ending?.kind === "failed" ? text.onlyError : text.none;

  return (
    <div class="findings" role="tabpanel" aria-label={text.tab} tabIndex={0} hidden={hidden}>
      {list.length === 0 ? (
        <p class="findings-empty">{trace.ending ? none : text.waiting}</p>
      ) : (
        <ul>
          {list.map((finding) => (
            <FindingCard finding={finding} desk={desk} lang={lang} />
          ))}
        </ul>
      )}
    </div>
  );
}
