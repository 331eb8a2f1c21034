import { python } from "@codemirror/lang-python";
import { foldGutter, foldKeymap } from "@codemirror/language";
import { Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** The markers sit in the line numbers' padding, so the text stays where the static code had it. */
const folding = EditorView.theme({
  ".cm-foldGutter": { width: "var(--space-3)", marginLeft: "calc(-1 * var(--space-3))" },
  ".cm-foldGutter .cm-gutterElement": { background: "none !important", textAlign: "center" },
  ".cm-foldPlaceholder": {
    padding: "0 var(--space-1)",
    borderColor: "var(--line)",
    background: "var(--sunken)",
    color: "var(--text)",
  },
});

export const pythonSyntax: Extension = [
  python(),
  Prec.lowest(foldGutter()),
  keymap.of(foldKeymap),
  folding,
];
