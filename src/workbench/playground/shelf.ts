import { batch, computed, signal } from "@preact/signals";
import { v4 as uuid } from "uuid";
import type { Program } from "../../engine/program.ts";
import { chooseCode, chosenCode, onCodeChosen } from "../../learner/code-choice.ts";
import type { CodeLanguage } from "../../learner/code-language.ts";
import { loadOpenPrograms, saveOpenProgram } from "../../learner/open-program.ts";
import {
  loadProgram,
  programKey,
  storedProgramIds,
  type SavedProgram,
} from "../../learner/programs.ts";
import type { Example } from "../example.ts";
import type { Bench } from "../stores/bench.ts";
import { Desk } from "../stores/desk.ts";
import { freeName } from "./program-names.ts";
import { ProgramStore } from "./program-store.ts";
import { FROM_LINK, STARTER, type Templates } from "./templates.ts";

/** Names the draft of Python's scratch program, and stands for it as the program last open. */
export const PYTHON_SCRATCH = "python";

/** A program on the shelf. A language's scratch one, which a newcomer starts in, has no store of its own. */
export interface Entry {
  readonly desk: Desk;
  readonly store?: ProgramStore;
}

function idOf({ desk, store }: Entry): string {
  return store?.id ?? (desk.language === "python" ? PYTHON_SCRATCH : "");
}

/** The playground's programs, kept in step with storage and so with other tabs. */
export class Shelf {
  readonly #scratches: readonly [Entry, ...Entry[]];
  readonly #lastOpen = new Map<CodeLanguage, Entry>();
  readonly #named = signal<readonly Required<Entry>[]>([]);
  /** Those in the open program's language: newest first, deleted ones included. */
  readonly entries = computed((): Entry[] => [
    ...this.#named.value
      .filter(({ desk }) => desk.language === this.scratch.desk.language)
      .toSorted((a, b) => b.store.saved.peek().createdAt - a.store.saved.peek().createdAt),
    this.scratch,
  ]);
  readonly current = computed(
    (): Entry =>
      this.#named.value.find(({ desk }) => desk === this.#bench.desk.value) ?? this.scratch,
  );
  readonly #bench: Bench;
  readonly #templates: Templates;
  readonly #disconnects: (() => void)[] = [];

  constructor(bench: Bench, templates: Templates) {
    this.#bench = bench;
    this.#templates = templates;
    const python = bench.desks.filter(({ language }) => language === "python");
    this.#scratches = [{ desk: bench.desk.peek() }, ...python.map((desk) => ({ desk }))];
  }

  get scratch(): Entry {
    return this.#scratchOf(this.#bench.desk.value.language);
  }

  /** Goes back to the program that was last open in a language. */
  chooseLanguage(language: CodeLanguage): void {
    const last = this.#named.value.find((entry) => entry === this.#lastOpen.get(language));
    this.open(last && !last.store.deleted.value ? last : this.#scratchOf(language));
  }

  /** Opens the program last open in the chosen language. Returns a function that stops following. */
  connect(): () => void {
    this.#takeInStored();
    this.#reopen();
    this.#disconnects.push(
      onCodeChosen((language) => {
        const { desk, store } = this.current.value;
        // A link's program has one language, and stays until the visitor leaves it.
        if (language !== desk.language && !store?.onLoan.value) this.chooseLanguage(language);
      }),
    );
    const follow = ({ key, newValue }: StorageEvent): void => {
      if (!key?.startsWith(programKey(""))) return;
      const entry = this.#named.value.find(({ store }) => store.key === key);
      // One that is open here stays open, and the next edit saves it again.
      if (entry) entry.store.deleted.value = newValue === null;
      else this.#takeInStored();
    };
    addEventListener("storage", follow);
    return () => {
      removeEventListener("storage", follow);
      this.#disconnects.splice(0).forEach((disconnect) => disconnect());
    };
  }

  namesBesides(entry?: Entry): string[] {
    return this.#named.value
      .filter((other) => other.desk !== entry?.desk && !other.store.deleted.value)
      .map(({ store }) => store.saved.value.name);
  }

  open(entry: Entry): void {
    const { desk, store } = entry;
    const python = desk.language === "python";
    this.#lastOpen.set(desk.language, entry);
    if (desk !== this.#bench.desk.value) this.#bench.stop();
    this.#bench.open(desk.example.name);
    if (!store?.onLoan.value) this.#remember(entry);
    if (store && !python) void this.#templates.fetchRecording(store.saved.value.template);
  }

  create(wantedName: string, template: string, files?: Program): Entry {
    const [name, now] = [freeName(wantedName, this.namesBesides()), Date.now()];
    files ??= this.#templates.example(template, name, this.scratch.desk.example.program).program;
    const entry = this.#add(uuid(), { name, template, createdAt: now, updatedAt: now, files });
    entry.desk.draft.save(files);
    this.open(entry);
    return entry;
  }

  /** Opens a link's program, in place of any other on loan. What is stored under `id` comes back. */
  receive(example: Example, wantedName: string, id = uuid()): Required<Entry> {
    this.#named.value = this.#named.value.filter(
      ({ store }) => store.id !== id && !store.onLoan.value,
    );
    const [name, now] = [freeName(wantedName, this.namesBesides()), Date.now()];
    const files = example.program;
    const saved = { name, template: FROM_LINK, createdAt: now, updatedAt: now, files };
    const entry = this.#add(id, saved, example);
    this.open(entry);
    this.#disconnects.push(
      entry.store.onLoan.subscribe((onLoan) => {
        if (!onLoan && this.current.value === entry) this.#remember(entry);
      }),
    );
    return entry;
  }

  duplicate({ desk, store }: Entry, name: string): Entry {
    return this.create(name, store?.saved.value.template ?? STARTER, desk.draft.program.value);
  }

  /** Naming the scratch program moves it out, once it is safely stored, and frees the place. */
  rename(entry: Entry, name: string): void {
    const { desk, store } = entry;
    if (store) {
      store.saved.value = { ...store.saved.value, name };
      desk.draft.save();
    } else if (!this.duplicate(entry, name).desk.draft.problem.value) {
      desk.draft.save(desk.example.program);
    }
  }

  delete(entry: Required<Entry>): void {
    batch(() => {
      entry.store.discard();
      entry.store.deleted.value = true;
      if (entry.desk !== this.#bench.desk.value) return;
      this.open(this.entries.value.find(({ store }) => !store?.deleted.value) ?? this.scratch);
    });
  }

  restore(entry: Required<Entry>): void {
    this.rename(entry, freeName(entry.store.saved.value.name, this.namesBesides(entry)));
  }

  #reopen(): void {
    const all = [...this.#named.value, ...this.#scratches];
    const last = loadOpenPrograms().flatMap((id) => all.find((entry) => idOf(entry) === id) ?? []);
    for (const entry of last) this.#lastOpen.set(entry.desk.language, entry);
    const language = chosenCode() ?? last[0]?.desk.language;
    if (language) this.chooseLanguage(language);
  }

  #remember(entry: Entry): void {
    const { language } = entry.desk;
    const other = this.#lastOpen.get(language === "python" ? "typescript" : "python");
    saveOpenProgram(idOf(entry), other && idOf(other));
    if (language !== (chosenCode() ?? "typescript")) chooseCode(language);
  }

  #scratchOf(language: CodeLanguage): Entry {
    return this.#scratches.find(({ desk }) => desk.language === language) ?? this.#scratches[0];
  }

  #takeInStored(): void {
    const known = new Set(this.#named.value.map(({ store }) => store.id));
    for (const id of storedProgramIds().filter((stored) => !known.has(stored))) {
      const stored = loadProgram(id);
      const files = this.#scratchOf("typescript").desk.example.program;
      const unreadable = { name: "", template: STARTER, createdAt: 0, updatedAt: 0, files };
      this.#add(id, stored.kind === "saved" ? stored.saved : unreadable);
    }
  }

  #add(id: string, saved: SavedProgram, lent?: Example): Required<Entry> {
    const store = new ProgramStore(id, saved);
    store.onLoan.value = lent !== undefined;
    const example = lent ?? this.#templates.example(saved.template, store.key, saved.files);
    const desk = new Desk("playground", example, store);
    const entry = { desk, store };
    this.#disconnects.push(desk.draft.connect());
    this.#bench.add(desk);
    this.#named.value = [...this.#named.value, entry];
    return entry;
  }
}
