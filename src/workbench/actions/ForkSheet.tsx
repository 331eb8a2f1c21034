import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { formTextByCode } from "../../i18n/by-code/forms.ts";
import { historyOf, writingStep } from "../../trace/history.ts";
import type { Step } from "../../trace/model.ts";
import {
  entriesOf,
  fieldOf,
  fieldsFrom,
  isFields,
  sameValue,
  type Value,
} from "../../trace/value.ts";
import { stepLabel } from "../step-label.ts";
import { ShownNotation } from "../values/notation.ts";
import { Segmented } from "./Segmented.tsx";
import type { SheetProps } from "./sheet-props.ts";
import { SheetFrame } from "./SheetFrame.tsx";
import { jsonForm, keyedForm, readForm, type Key } from "./state-form.ts";
import { StateEditor } from "./StateEditor.tsx";

export function ForkSheet(props: SheetProps): JSX.Element | null {
  return props.sheet.step ? <ForkForm {...props} step={props.sheet.step} /> : null;
}

/** Edits a checkpoint's state and goes on from it; with no edit, replays. */
function ForkForm(props: SheetProps & { step: Step }): JSX.Element {
  const { sheet, step, lang, act } = props;
  const notation = useContext(ShownNotation);
  const text = formTextByCode[notation][lang].fork;
  const { keys, saved } = useMemo(() => {
    // An edit of the input snapshot is written as START, which takes only the input's keys.
    const atInput = writingStep(historyOf(sheet.result.trace, step.run), step).nodes.length === 0;
    const keys = step.run.graph.keys.filter(({ input }) => input || !atInput);
    const entries = entriesOf(step.after).filter(([name]) => keys.some((key) => key.name === name));
    return { keys, saved: fieldsFrom(entries) };
  }, [step]);
  const sample = step.run.steps.at(-1)?.after;
  const [form, setForm] = useState(
    () => keyedForm(keys, saved, sample, notation) ?? jsonForm(saved, notation),
  );
  const [reduced, setReduced] = useState<readonly string[]>([]);
  const [tried, setTried] = useState(false);

  const reading = readForm(form);
  const state = "value" in reading ? reading.value : saved;
  const changed = entriesOf(state).filter(
    ([name, value]) => !sameValue(value, fieldOf(saved, name)),
  );
  const names = changed.map(([name]) => name);
  const unknown = names.find((name) => !keys.some((key) => key.name === name));
  const removed = entriesOf(saved).find(([name]) => fieldOf(state, name) === undefined);
  const problem = !isFields(state)
    ? text.notObject
    : unknown !== undefined
      ? text.unknown(unknown)
      : removed && text.removed(removed[0]);

  const perform = (): void => {
    setTried(true);
    if ("error" in reading || problem) return;
    const update = changed.map(([name, value]): [string, Value] => {
      const overwrites =
        keys.some((key) => key.name === name && key.reducer) && !reduced.includes(name);
      return [name, overwrites ? { $: "overwrite", value } : value];
    });
    act({ kind: "fork", step, update: update.length > 0 ? fieldsFrom(update) : undefined });
  };
  const reducerChoice = ({ name, reducer }: Key): JSX.Element | false => {
    if (!reducer || !names.includes(name)) return false;
    const mode = reduced.includes(name) ? "reduce" : "overwrite";
    const others = reduced.filter((other) => other !== name);
    return (
      <>
        {form.mode === "json" && <p>{text.reducer(name)}</p>}
        <Segmented
          label={text.reducer(name)}
          options={text.modes}
          value={mode}
          onChange={(next) => setReduced(next === "reduce" ? [...others, name] : others)}
        />
        <p class="sheet-hint">{text.effects[mode]}</p>
      </>
    );
  };
  const untouched = names.length === 0 && "value" in reading && !problem;
  const note = untouched ? text.unchanged : names.length > 0 ? text.changed(names) : undefined;

  return (
    <SheetFrame
      {...props}
      title={`${text.title(step.index)} · ${stepLabel(step, lang)}`}
      submit={{ label: untouched ? text.replay : text.submit, note, perform }}
    >
      {keys.length > 0 && (
        <>
          <p class="sheet-hint">{text.intro}</p>
          <StateEditor
            label={text.state}
            form={form}
            keys={keys}
            sample={sample}
            tried={tried}
            lang={lang}
            onChange={setForm}
            noteFor={reducerChoice}
          />
        </>
      )}
      {tried && problem && (
        <p class="sheet-problem" aria-invalid="true" tabIndex={-1}>
          {problem}
        </p>
      )}
    </SheetFrame>
  );
}
