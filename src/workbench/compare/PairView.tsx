import type { JSX } from "preact";
import { historyText } from "../../i18n/history.ts";
import type { Language } from "../../i18n/language.ts";
import { differs, keyPairs, type Pair } from "../../trace/compare.ts";
import { nodesLabel, stepLabel } from "../step-label.ts";
import { ValueView } from "../values/ValueView.tsx";

interface Props {
  pair: Pair;
  index: number;
  first: boolean;
  lang: Language;
}

/** One step of both runs: the nodes that ran, and the keys on which the snapshots disagree. */
export function PairView({ pair, index, first, lang }: Props): JSX.Element {
  const { compare: text, edited } = historyText[lang];
  const different = differs(pair);
  const keys = different ? keyPairs(pair).filter(({ same }) => !same) : [];

  const sideView = (side: keyof Pair): JSX.Element => {
    const moment = pair[side];
    if (!moment) return <div class="sheet-hint">{text.ended}</div>;
    const { step, nodes } = moment;
    return (
      <div data-side={side}>
        <p>
          <code class="compare-nodes">{nodesLabel(nodes) || stepLabel(step, lang)}</code>{" "}
          <span class="sheet-hint">
            {moment.edited ? edited : !step.committed && text.unfinished}
          </span>
        </p>
        {keys.map(({ key, [side]: value }) => (
          <div key={key} class="compare-key">
            <code>{key}</code>
            {value === undefined ? (
              <span class="sheet-hint">{text.absent}</span>
            ) : (
              <ValueView value={value} lang={lang} folded={!first} />
            )}
          </div>
        ))}
        {different &&
          step.tasks
            .flatMap(({ interrupts }) => interrupts)
            .map(({ value }) => (
              <div class="compare-key">
                <code>interrupt</code>
                <ValueView value={value} lang={lang} folded />
              </div>
            ))}
      </div>
    );
  };

  return (
    <div class="compare-pair" data-pair={first ? "first" : different ? "different" : "same"}>
      <p class="compare-mark">
        <span>{index}</span> {first ? text.first : different ? text.differs : text.shared}
      </p>
      {sideView("left")}
      {sideView("right")}
    </div>
  );
}
