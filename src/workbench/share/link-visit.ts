import { batch, effect, signal } from "@preact/signals";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { readLink, type Link, type LinkProblem } from "../../learner/share/link.ts";
import type { Entry, Shelf } from "../playground/shelf.ts";
import type { Bench } from "../stores/bench.ts";
import { linkExample } from "./link-example.ts";
import { replay } from "./replay.ts";

/** Enough of a fragment to hold its length and checksum. */
const ID_LENGTH = 32;

interface Opened {
  readonly link: Link;
  readonly entry: Required<Entry>;
  /** What was open before any link was. */
  readonly before: Entry;
}

/** The link in the playground's address, and the program that it opened. */
export class LinkVisit {
  readonly opened = signal<Opened>();
  readonly problem = signal<LinkProblem>();
  /** The program ran, but not as far as the link's step. */
  readonly missed = signal(false);
  readonly #bench: Bench;
  readonly #shelf: Shelf;
  readonly #lang: Language;

  constructor(bench: Bench, shelf: Shelf, lang: Language) {
    this.#bench = bench;
    this.#shelf = shelf;
    this.#lang = lang;
  }

  /** Opens the link in the address, and each later one. Returns a function that stops. */
  connect(): () => void {
    const follow = (): void => this.#follow();
    follow();
    addEventListener("hashchange", follow);
    const stopWriting = effect(() => this.#writeAddress());
    return () => {
      removeEventListener("hashchange", follow);
      stopWriting();
    };
  }

  #follow(): void {
    const link = readLink(location.hash);
    const opened = this.opened.value;
    const showing = opened?.entry === this.#shelf.current.value;
    batch(() => {
      this.problem.value = typeof link === "string" ? link : undefined;
      if (typeof link === "object") this.#open(link, showing ? opened.before : undefined);
      // The Back button, from a link to the playground without one.
      else if (location.hash === "" && showing) this.#shelf.open(opened.before);
      else this.#writeAddress();
    });
  }

  #open(link: Link, before = this.#shelf.current.value): void {
    const { names } = shareText[this.#lang];
    const example = linkExample(link);
    // Work on an exercise is found again by its link. Any other link always opens as it was sent.
    const entry = link.shared.exercise
      ? this.#shelf.receive(example, names.exercise, link.fragment.slice(1, ID_LENGTH))
      : this.#shelf.receive(example, names.program);
    this.opened.value = { link, entry, before };
    this.missed.value = false;
    void replay(this.#bench, entry.desk.draft.edited.value ? {} : link.shared).then((outcome) => {
      if (this.opened.value?.entry === entry) this.missed.value = outcome === "missed";
    });
  }

  /** The address holds the link for as long as a reload needs it to bring back what is on show. */
  #writeAddress(): void {
    const opened = this.opened.value;
    if (this.problem.value) return;
    const { store, desk } = opened?.entry ?? {};
    const needed =
      opened?.entry === this.#shelf.current.value &&
      (opened.link.shared.exercise || store?.onLoan.value || desk?.draft.problem.value);
    if (!needed && !readLink(location.hash)) return;
    const fragment = needed ? opened.link.fragment : "";
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }
}
