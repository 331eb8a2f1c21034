import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (percent: number): string =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

/** The measures come from `CodeView.css`, so the editor lands exactly on the text it replaces. */
const chrome = EditorView.theme({
  "&.cm-editor": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { padding: "var(--code-padding) 0", caretColor: "var(--accent)" },
  ".cm-line": { padding: "0 var(--space-3) 0 var(--space-1)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--text-faint)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "var(--gutter-width)",
    padding: "0 var(--space-3) 0 0",
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint(6) },
  "&.cm-focused .cm-activeLineGutter": { background: tint(6), color: "var(--text)" },
  "& .cm-content .cm-line.cm-errorLine": {
    background: "var(--danger-wash)",
    boxShadow: "inset 2px 0 var(--danger)",
  },
  ".cm-selectionMatch, .cm-searchMatch, &.cm-focused .cm-matchingBracket": { background: tint(16) },
  ".cm-searchMatch-selected": { background: tint(34) },
  ".cm-panels, .cm-tooltip": { background: "var(--sunken)", color: "var(--text)" },
  ".cm-panels-top": { borderBottom: "1px solid var(--line)", fontFamily: "var(--font-text)" },
  ".cm-tooltip, .cm-textfield, .cm-button": {
    border: "1px solid var(--line)",
    borderRadius: "var(--radius-sm)",
    background: "var(--surface)",
  },
  ".cm-textfield, .cm-button, .cm-panel.cm-search label": { fontSize: "var(--size-xs)" },
  ".cm-tooltip": { overflow: "hidden", boxShadow: "var(--shadow)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent-wash)",
    color: "var(--text)",
  },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-constant)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.typeName,
      tags.className,
    ],
    color: "var(--code-function)",
  },
  { tag: tags.comment, color: "var(--code-comment)" },
]);

export const theme: Extension = [chrome, syntaxHighlighting(colours)];
