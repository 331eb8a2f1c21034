import { Compartment, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Language } from "../../i18n/language.ts";
import { isScript, type Surroundings } from "./surroundings.ts";

const IDLE_MS = 800;

/**
 * Brings in the language service once the learner has edited, and then paused in the editor.
 * Someone who pastes and presses Run has left by then, and does not pay for it.
 */
export class LazyLanguage {
  readonly extension: Extension;
  readonly #view: EditorView;
  readonly #lang: Language;
  readonly #surroundings: () => Surroundings;
  readonly #slot = new Compartment();
  readonly #closing = new AbortController();
  #status: "unwanted" | "wanted" | "started" = "unwanted";
  #timer?: ReturnType<typeof setTimeout>;
  #support?: { extension: Extension; recheck: (view: EditorView) => void };

  constructor(view: EditorView, lang: Language, surroundings: () => Surroundings) {
    this.#view = view;
    this.#lang = lang;
    this.#surroundings = surroundings;
    this.extension = [
      this.#slot.of([]),
      EditorView.domEventObservers({ focus: () => this.#awaitIdle() }),
    ];
  }

  edited(): void {
    if (this.#status === "unwanted") this.#status = "wanted";
    this.#awaitIdle();
  }

  /** To be called when the open document or anything in its surroundings has changed. */
  follow(): void {
    const support = this.#support;
    if (!support || !isScript(this.#surroundings().file)) return;
    if (this.#slot.get(this.#view.state) === support.extension) support.recheck(this.#view);
    else this.#view.dispatch({ effects: this.#slot.reconfigure(support.extension) });
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#closing.abort();
  }

  #awaitIdle(): void {
    clearTimeout(this.#timer);
    if (this.#status !== "wanted") return;
    this.#timer = setTimeout(() => {
      const { file, running } = this.#surroundings();
      if (running) this.#awaitIdle();
      else if (this.#view.hasFocus && isScript(file)) void this.#start();
    }, IDLE_MS);
  }

  async #start(): Promise<void> {
    this.#status = "started";
    try {
      const { startSupport } = await import("./support.ts");
      this.#support = await startSupport(this.#lang, this.#surroundings, this.#closing.signal);
    } catch (error) {
      console.warn("The editor goes on without type checking.", error);
    }
    this.follow();
  }
}
