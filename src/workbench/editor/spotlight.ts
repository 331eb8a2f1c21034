import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Lines } from "./syntax.ts";

const setLines = StateEffect.define<Lines | undefined>();
const mark = Decoration.line({ class: "cm-spotlight" });

const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setLines));
    if (!effect) return docChanged ? Decoration.none : marks;
    const { first = 1, last = 0 } = (effect.value as Lines | undefined) ?? {};
    const length = Math.min(last, newDoc.lines) - first + 1;
    return Decoration.set(
      Array.from({ length }, (_, i) => mark.range(newDoc.line(first + i).from)),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Highlights the selected node's code, until the text changes. */
export const spotlight = [
  litLines,
  EditorView.theme({
    "& .cm-content .cm-spotlight": {
      background: "color-mix(in srgb, var(--accent-wash) 70%, transparent)",
      boxShadow: "inset 2px 0 var(--accent)",
    },
  }),
];

/** Leaves the focus and the selection alone. Not `scrollIntoView`, which would also move the page. */
export function moveSpotlight(view: EditorView, lines: Lines | undefined): void {
  if (!lines && view.state.field(litLines).size === 0) return;
  view.dispatch({ effects: setLines.of(lines) });
  if (!lines) return;
  view.requestMeasure({
    read({ state: { doc }, scrollDOM }) {
      const block = (line: number): { top: number; bottom: number } =>
        view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      const { top } = block(lines.first);
      return top - Math.max(0, scrollDOM.clientHeight - (block(lines.last).bottom - top)) / 2;
    },
    // After the editor's own measuring, which would otherwise put its scroll position back.
    write: (top) => queueMicrotask(() => view.scrollDOM.scrollTo({ top, left: 0 })),
  });
}
