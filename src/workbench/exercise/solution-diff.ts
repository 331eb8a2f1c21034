import { javascript } from "@codemirror/lang-javascript";
import { getChunks, MergeView, unifiedMergeView } from "@codemirror/merge";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import type { CodeLanguage } from "../../learner/code-language.ts";
import { pythonSyntax } from "../editor/python-syntax.ts";
import { theme } from "../editor/theme.ts";

interface Options {
  parent: HTMLElement;
  own: string;
  solution: string;
  language: CodeLanguage;
  /** One column, with the learner's lines among the solution's. */
  unified: boolean;
  lang: Language;
}

/** Whole lines are marked: between two people's code, marks on single letters are noise. */
const MARKS = { highlightChanges: false, gutter: false };
const LEAD_IN_PX = 80;

function reading(label: string, language: CodeLanguage): Extension {
  return [
    lineNumbers(),
    language === "python" ? pythonSyntax : javascript({ typescript: true }),
    theme,
    EditorView.lineWrapping,
    EditorState.readOnly.of(true),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", inputmode: "none" }),
  ];
}

function scrollToFirstChange(view: EditorView): void {
  const first = getChunks(view.state)?.chunks[0];
  if (!first) return;
  const position = Math.min(first.fromB, view.state.doc.length);
  view.dispatch({
    effects: EditorView.scrollIntoView(position, { y: "start", yMargin: LEAD_IN_PX }),
  });
}

/** Draws a read-only diff. Returns a function that removes it. */
export function showDiff({ parent, own, solution, language, unified, lang }: Options): () => void {
  const text = checkingText[lang].solution;
  const view = unified
    ? new EditorView({
        parent,
        doc: solution,
        extensions: [
          reading(text.title, language),
          unifiedMergeView({ ...MARKS, original: own, mergeControls: false }),
        ],
      })
    : new MergeView({
        ...MARKS,
        parent,
        a: { doc: own, extensions: reading(text.own, language) },
        b: { doc: solution, extensions: reading(text.title, language) },
      });
  scrollToFirstChange(view instanceof MergeView ? view.b : view);
  return () => view.destroy();
}
