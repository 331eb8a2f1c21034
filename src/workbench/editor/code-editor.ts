import { isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Language } from "../../i18n/language.ts";
import { LazyLanguage } from "../language/lazy-language.ts";
import type { Surroundings } from "../language/surroundings.ts";
import { editing } from "./editing.ts";
import { errorLine, setErrorLine } from "./error-line.ts";
import { completePython, pythonExtension } from "./lazy-python.ts";
import type { Lines } from "./syntax.ts";
import { moveSpotlight, spotlight } from "./spotlight.ts";

export { loadPython } from "./lazy-python.ts";

/** Marks a change that came from the draft, and so need not be reported back to it. */
const fromDraft = Annotation.define<boolean>();

const typescriptSyntax = javascript({ typescript: true });

interface Options {
  parent: HTMLElement;
  attributes: Record<string, string>;
  phrases: Record<string, string>;
  lang: Language;
  surroundings: () => Surroundings;
  onEdit: (text: string) => void;
}

/** Where a document first shows: at `top` pixels or, if that is 0, past `skip` lines. */
interface Opening {
  top: number;
  skip: number;
}

/** One CodeMirror view, which keeps each document's history, selection and scroll position. */
export class CodeEditor {
  readonly language: LazyLanguage;
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #closed = new Map<string, { state: EditorState; scrollTop: number }>();
  #open?: string;

  constructor({ parent, attributes, phrases, lang, surroundings, onEdit }: Options) {
    this.#view = new EditorView({ parent });
    this.language = new LazyLanguage(this.#view, lang, surroundings);
    this.#extensions = [
      editing,
      this.language.extension,
      errorLine,
      spotlight,
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const typed = docChanged && !transactions.some((change) => change.annotation(fromDraft));
        if (!typed) return;
        onEdit(state.doc.toString());
        this.language.edited();
      }),
    ];
  }

  /** A new text for a document, as after Reset, is a change that can be undone. */
  show(document: string, text: string, opening: Opening): void {
    const view = this.#view;
    if (document !== this.#open) {
      const { state, scrollDOM } = view;
      if (this.#open) this.#closed.set(this.#open, { state, scrollTop: scrollDOM.scrollTop });
      const known = this.#closed.get(document);
      const syntax = document.endsWith(".py") ? pythonExtension() : typescriptSyntax;
      view.setState(
        known?.state ?? EditorState.create({ doc: text, extensions: [syntax, this.#extensions] }),
      );
      this.#scrollTo(known ? { top: known.scrollTop, skip: 0 } : opening);
      this.#open = document;
      void completePython(view);
    }
    const insert = view.state.toText(text);
    if (insert.eq(view.state.doc)) return;
    const changes = { from: 0, to: view.state.doc.length, insert };
    view.dispatch({ changes, annotations: [fromDraft.of(true), isolateHistory.of("full")] });
  }

  /** Once the lines are measured: until then CodeMirror guesses their height, and would overshoot. */
  #scrollTo({ top, skip }: Opening): void {
    this.#view.scrollDOM.scrollTop = 0;
    this.#view.requestMeasure({
      key: this,
      read: (view) => top || (skip && skip * view.defaultLineHeight + view.documentPadding.top),
      write: (measured, view) => (view.scrollDOM.scrollTop ||= measured),
    });
  }

  markError(line: number | undefined): void {
    if (line === undefined && this.#view.state.field(errorLine).size === 0) return;
    this.#view.dispatch({ effects: setErrorLine.of(line) });
  }

  highlight(lines: Lines | undefined): void {
    moveSpotlight(this.#view, lines);
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = from + text.length - text.trimStart().length;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  destroy(): void {
    this.language.destroy();
    this.#view.destroy();
  }
}
