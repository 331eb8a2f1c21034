import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import { startOf } from "../../trace/format-value.ts";
import { readLimit, startingPoint } from "./invocation.ts";
import { Segmented } from "./Segmented.tsx";
import type { SheetProps } from "./sheet-props.ts";
import { SheetFrame } from "./SheetFrame.tsx";
import { readForm } from "./state-form.ts";
import { StateEditor } from "./StateEditor.tsx";

/** Runs any graph of the program with another input. */
export function InvokeSheet(props: SheetProps): JSX.Element | null {
  const { sheet, lang, act } = props;
  const text = formText[lang].invoke;
  const { trace } = sheet.result;
  const [draft, setDraft] = useState(() =>
    startingPoint(trace, sheet.run?.graph ?? trace.graphs.at(-1), sheet.run),
  );
  const [tried, setTried] = useState(false);
  if (!draft) return null;
  const { graph, like, form, sameThread } = draft;
  const recursionLimit = readLimit(draft.limit);
  const badLimit = tried && recursionLimit === "invalid";

  const perform = (): void => {
    const reading = readForm(form);
    setTried(true);
    if ("error" in reading || recursionLimit === "invalid") return;
    act({ kind: "invoke", graph, input: reading.value, recursionLimit, like, sameThread });
  };

  return (
    <SheetFrame {...props} title={text.title} submit={{ label: text.submit, perform }}>
      {trace.graphs.length > 1 && (
        <label class="sheet-group">
          <span class="sheet-label">{text.graph}</span>
          <select
            class="sheet-control"
            value={graph.id}
            onChange={(event) =>
              setDraft(
                startingPoint(trace, trace.graphs[Number(event.currentTarget.value)], sheet.run),
              )
            }
          >
            {trace.graphs.map(({ id, name, nodes }) => (
              <option value={id}>
                {name ?? text.graphName(id + 1)} ·{" "}
                {startOf(nodes.map((node) => node.name).join(", "), 60)}
              </option>
            ))}
          </select>
        </label>
      )}
      <StateEditor
        label={text.input}
        form={form}
        keys={draft.keys}
        sample={draft.sample}
        tried={tried}
        lang={lang}
        onChange={(next) => setDraft({ ...draft, form: next })}
      />
      <div class="sheet-group">
        <label class="sheet-row">
          <span class="sheet-label">{text.limit}</span>
          <input
            class="sheet-control"
            inputMode="numeric"
            placeholder={formText[lang].notSet}
            aria-invalid={badLimit}
            value={draft.limit}
            onInput={(event) => setDraft({ ...draft, limit: event.currentTarget.value })}
          />
        </label>
        {badLimit && <p class="sheet-problem">{text.badLimit}</p>}
      </div>
      {like?.thread !== undefined && (
        <div class="sheet-group">
          <div class="sheet-row">
            <span class="sheet-label">{text.thread}</span>
            <Segmented
              label={text.thread}
              options={{ fresh: text.newThread, same: text.sameThread }}
              value={sameThread ? "same" : "fresh"}
              onChange={(choice) => setDraft({ ...draft, sameThread: choice === "same" })}
            />
          </div>
          <p class="sheet-hint">{sameThread ? text.continues(like.thread) : text.fresh}</p>
        </div>
      )}
    </SheetFrame>
  );
}
