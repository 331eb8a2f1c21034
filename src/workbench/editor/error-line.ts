import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

export const setErrorLine = StateEffect.define<number | undefined>();

const mark = Decoration.line({ class: "cm-errorLine" });

/** Marks the line that the trace's error came from, until the text changes. */
export const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setErrorLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const line = effect.value as number | undefined;
    return line
      ? Decoration.set(mark.range(newDoc.line(Math.min(line, newDoc.lines)).from))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
