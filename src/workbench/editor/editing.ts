import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { theme } from "./theme.ts";

const UNTIL_ANOTHER_KEY_MS = 3_600_000;

/** Tab indents, but someone who is only tabbing through the page is let past. */
const tabThrough = EditorView.domEventHandlers({
  focus: (_, view) =>
    view.setTabFocusMode(view.dom.matches(":active") ? false : UNTIL_ANOTHER_KEY_MS),
  mousedown: (_, view) => view.setTabFocusMode(false),
  // CodeMirror's own Escape lasts two seconds, and is lost if it also closes a completion.
  keyup: ({ key }, view) => {
    if (key === "Escape") view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
  },
});

export const editing: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  search({ top: true }),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
  tabThrough,
  theme,
];
