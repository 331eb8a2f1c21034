import type { JSX } from "preact";
import { explorerText } from "../../../i18n/graph-explorer.ts";
import type { Language } from "../../../i18n/language.ts";

interface Props {
  /** From the outermost graph to the one on show. */
  names: readonly string[];
  hasRun: boolean;
  lang: Language;
  onGoTo: (depth: number) => void;
}

export function Breadcrumb({ names, hasRun, lang, onGoTo }: Props): JSX.Element {
  const text = explorerText[lang];
  return (
    <nav class="graph-breadcrumb" aria-label={text.breadcrumb}>
      {names.slice(0, -1).map((name, depth) => (
        <>
          <button type="button" onClick={() => onGoTo(depth)}>
            {name}
          </button>
          <span aria-hidden="true">/</span>
        </>
      ))}
      <strong aria-current="location">{names.at(-1)}</strong>
      {!hasRun && <span>{text.notRun}</span>}
    </nav>
  );
}
