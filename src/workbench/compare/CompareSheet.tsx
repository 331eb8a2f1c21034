import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { historyText } from "../../i18n/history.ts";
import { compareRuns, counterpartOf } from "../../trace/compare.ts";
import type { SheetProps } from "../actions/sheet-props.ts";
import { SheetFrame } from "../actions/SheetFrame.tsx";
import { Capped } from "../controls/Capped.tsx";
import { describeRun } from "../inspector/describe-run.ts";
import { PairView } from "./PairView.tsx";
import "./CompareSheet.css";

/** How many equal steps are shown before the first difference. */
const LEAD_IN = 3;

/** Two runs side by side, step by step. */
export function CompareSheet(props: SheetProps): JSX.Element {
  const { sheet, lang } = props;
  const text = historyText[lang].compare;
  const { trace } = sheet.result;
  const [sides, setSides] = useState(() => {
    const pair = [sheet.run, sheet.run && counterpartOf(trace, sheet.run)];
    const [left, right] = trace.runs.filter((run) => pair.includes(run));
    return { left, right };
  });
  const [whole, setWhole] = useState(false);
  const comparison = useMemo(
    () => sides.left && sides.right && compareRuns(trace, sides.left, sides.right),
    [sides],
  );
  const { pairs = [], firstDifference } = comparison ?? {};
  const start = whole ? 0 : Math.max(0, (firstDifference ?? 0) - LEAD_IN);

  return (
    <SheetFrame {...props} title={text.title}>
      <div class="compare-sides">
        {(["left", "right"] as const).map((side) => (
          <select
            class="sheet-control"
            aria-label={text.sides[side]}
            value={trace.runs.findIndex((run) => run === sides[side])}
            onChange={(event) =>
              setSides({ ...sides, [side]: trace.runs[Number(event.currentTarget.value)] })
            }
          >
            {trace.runs.map((run, i) => (
              <option value={i}>{describeRun(run, trace, lang)}</option>
            ))}
          </select>
        ))}
      </div>
      <p aria-live="polite">
        {firstDifference === undefined ? text.same : text.differ(firstDifference)}
      </p>
      <div class="sheet-group">
        {start > 0 && (
          <button type="button" class="button quiet" onClick={() => setWhole(true)}>
            {text.earlier(start)}
          </button>
        )}
        <Capped items={[...pairs.entries()].slice(start)} lang={lang}>
          {([index, pair]) => (
            <PairView pair={pair} index={index} first={index === firstDifference} lang={lang} />
          )}
        </Capped>
      </div>
    </SheetFrame>
  );
}
