import { Prec, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const PROSE = "var(--size-sm) / 1.5 var(--font-text)";

export const theme: Extension = Prec.high(
  EditorView.theme({
    ".cm-lintRange.cm-lintRange-error": {
      backgroundImage: "none",
      paddingBottom: "0",
      textDecoration: "underline wavy var(--danger) 1px",
      textDecorationSkipInk: "none",
      textUnderlineOffset: "3px",
    },
    ".cm-lintRange-active": { backgroundColor: "var(--danger-wash)" },
    ".cm-lintPoint-error:after": { borderBottomColor: "var(--danger)" },
    ".cm-tooltip": { font: PROSE },
    ".cm-tooltip.cm-tooltip-hover, .cm-tooltip.cm-tooltip-lint:not(.cm-tooltip-section)": {
      maxWidth: "min(36rem, 100vw - 1rem)",
      maxHeight: "26rem",
      overflowY: "auto",
    },
    ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--line)" },
    ".cm-description, .cm-diagnostic": { padding: "var(--space-2) var(--space-3)" },
    ".cm-diagnostic-error": { borderLeft: "3px solid var(--danger)" },
    ".cm-code, .cm-prose": { whiteSpace: "pre-wrap", overflowWrap: "anywhere" },
    ".cm-code": { font: "var(--size-xs) / 1.5 var(--font-code)", fontVariantLigatures: "none" },
    ".cm-signature:not(:last-child), .cm-message:not(:last-child)": {
      maxHeight: "9em",
      overflowY: "auto",
    },
    ".cm-prose": { marginTop: "var(--space-2)", color: "var(--text-soft)" },
    ".cm-advice": { marginTop: "var(--space-2)" },
    ".cm-advice .cm-code, .cm-description .cm-code:not(.cm-signature)": {
      marginTop: "var(--space-2)",
      padding: "var(--space-2)",
      borderRadius: "var(--radius-sm)",
      background: "var(--sunken)",
    },
    ".cm-completionDetail": { color: "var(--text-soft)", fontStyle: "normal" },
    ".cm-completionIcon-property:after": { content: "'•'" },
    ".cm-completionIcon-keyword:after": { content: "'k'" },
    ".cm-panels-bottom": { borderTop: "1px solid var(--line)", font: PROSE },
    ".cm-panel.cm-panel-lint ul [aria-selected], .cm-panel.cm-panel-lint ul:focus [aria-selected]":
      { background: "var(--accent-wash)", color: "var(--text)" },
    ".cm-panel.cm-panel-lint [name=close]": { color: "var(--text)" },
  }),
);
