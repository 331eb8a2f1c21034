import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { formTextByCode } from "../../i18n/by-code/forms.ts";
import type { Language } from "../../i18n/language.ts";
import type { Notation } from "../../trace/python.ts";
import { isFields, type Value } from "../../trace/value.ts";
import { ShownNotation } from "../values/notation.ts";
import { Segmented } from "./Segmented.tsx";
import {
  jsonForm,
  keyedForm,
  readForm,
  textOf,
  type Field,
  type Key,
  type StateForm,
} from "./state-form.ts";
import { explainTyping, TextBox } from "./TextBox.tsx";
import "./StateEditor.css";

interface Props {
  label: string;
  form: StateForm;
  keys: readonly Key[];
  sample?: Value;
  /** Mistakes are pointed out only once the learner has tried to go on. */
  tried: boolean;
  lang: Language;
  onChange(form: StateForm): void;
  /** What goes under a key's control, or under the JSON. */
  noteFor?(key: Key): JSX.Element | false;
}

/** JSON's types. The trace does not tell an int from a float, nor a dict from a model. */
const PYTHON_TYPES = new Map([
  ["string", "str"],
  ["number", "int | float"],
  ["boolean", "bool"],
  ["array", "list"],
]);

function typeName({ type, original }: Field, notation: Notation): string | undefined {
  if (notation === "typescript") return type ?? "JSON";
  return type === "object" && isFields(original) ? "dict" : PYTHON_TYPES.get(type ?? "");
}

/** Edits an input or a state, key by key or as JSON. */
export function StateEditor({
  label,
  form,
  keys,
  sample,
  tried,
  lang,
  onChange,
  noteFor,
}: Props): JSX.Element {
  const notation = useContext(ShownNotation);
  const text = formTextByCode[notation][lang];
  const [stuck, setStuck] = useState<{ form: StateForm }>();
  const reading = readForm(form);
  const isStuck = stuck?.form === form;
  const problemAt = (key?: string): string | undefined =>
    (tried || isStuck) && "error" in reading && reading.key === key
      ? explainTyping(reading.error, lang)
      : undefined;
  const switchTo = (mode: StateForm["mode"]): void => {
    const next =
      "value" in reading &&
      (mode === "json"
        ? jsonForm(reading.value, notation)
        : keyedForm(keys, reading.value, sample, notation));
    if (next) onChange(next);
    else setStuck({ form });
  };

  const fieldView = (field: Field, fields: readonly Field[]): JSX.Element => {
    const { key, options, syntax, original } = field;
    const enter = (typed: string): void =>
      onChange({
        mode: "form",
        fields: fields.map((each) => (each === field ? { ...field, typed } : each)),
      });
    return (
      <div key={key.name} class="state-field">
        <p>
          <code>{key.name}</code>
          <span class="sheet-hint">
            {[typeName(field, notation), key.reducer && "reducer"].filter(Boolean).join(" · ")}
          </span>
        </p>
        <div class="sheet-group">
          {options ? (
            <select
              class="sheet-control"
              aria-label={key.name}
              value={textOf(field)}
              onChange={(event) => enter(event.currentTarget.value)}
            >
              <option value="">{text.notSet}</option>
              {options.map((option) => (
                <option>{option}</option>
              ))}
            </select>
          ) : (
            <TextBox
              label={key.name}
              text={textOf(field)}
              placeholder={syntax === "text" && original !== undefined ? '""' : text.notSet}
              problem={problemAt(key.name)}
              onInput={enter}
            />
          )}
          {key.schema?.description && <p class="sheet-hint">{key.schema.description}</p>}
          {noteFor?.(key)}
        </div>
      </div>
    );
  };

  return (
    <div class="state-editor">
      <div class="sheet-row">
        <span class="sheet-label">{label}</span>
        {keys.length > 0 && (
          <Segmented
            label={text.editAs}
            options={text.modes}
            value={form.mode}
            onChange={switchTo}
          />
        )}
      </div>
      {form.mode === "form" ? (
        form.fields.map((field) => fieldView(field, form.fields))
      ) : (
        <div class="sheet-group">
          <TextBox
            label={label}
            text={form.text}
            problem={problemAt() ?? (isStuck ? text.needsJson : undefined)}
            onInput={(typed) => onChange({ ...form, text: typed })}
          />
          {noteFor && keys.map(noteFor)}
        </div>
      )}
    </div>
  );
}
