import { batch, computed, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { DraftProblem } from "../../learner/drafts.ts";
import { watchItem } from "../../learner/storage.ts";
import { trackUnsaved } from "../../learner/unsaved.ts";
import type { DraftStore } from "./draft-store.ts";
import { withChanges, type FileChanges } from "./merge-files.ts";
import { sameProgram } from "./same-program.ts";

interface Replaced {
  readonly by: "reset" | "terminal" | "remove" | "rename" | "fix";
  readonly program: Program;
  /** The one file that was removed, renamed or fixed. */
  readonly file?: string;
  /** What Undo offers next. */
  readonly earlier?: Replaced;
}

/** The learner's version of one program, saved on every change. */
export class Draft {
  readonly program;
  readonly edited = computed((): boolean => !sameProgram(this.program.value, this.#original));
  /** Why the draft is not being saved. */
  readonly problem = signal<DraftProblem>();
  /** What was last taken away other than by typing, until the next edit. */
  readonly replaced = signal<Replaced>();
  /** The terminal's versions of files that were being typed in when it changed them. */
  readonly conflicts = signal<FileChanges>({});
  readonly #store: DraftStore;
  readonly #original: Program;

  constructor(store: DraftStore, original: Program) {
    this.#store = store;
    this.#original = original;
    this.program = signal(original);
  }

  /** Loads the stored draft and follows other tabs' changes to it. Returns a function that stops. */
  connect(): () => void {
    const { key } = this.#store;
    if (key === undefined) return trackUnsaved(() => this.edited.value);
    this.#load();
    const stops = [
      watchItem(key, () => this.#load()),
      trackUnsaved(() => this.edited.value && this.problem.value !== undefined),
    ];
    return () => stops.forEach((stop) => stop());
  }

  edit(file: string, text: string): void {
    this.#change({ ...this.program.value, [file]: text });
  }

  save(program = this.program.value): void {
    this.#change(program);
  }

  removeFile(file: string): void {
    this.#changeFile("remove", file, withChanges(this.program.value, { [file]: null }));
  }

  renameFile(from: string, to: string): void {
    const files = Object.entries(this.program.value);
    const renamed = files.map(([path, text]) => [path === from ? to : path, text] as const);
    this.#changeFile("rename", from, Object.fromEntries(renamed));
  }

  fixFile(file: string, text: string): void {
    this.#changeFile("fix", file, { ...this.program.value, [file]: text });
  }

  reset(): void {
    if (this.edited.value)
      this.#change(this.#original, { by: "reset", program: this.program.value });
  }

  undo(): void {
    const replaced = this.replaced.value;
    if (replaced) this.#change(replaced.program, replaced.earlier);
  }

  /** One command may report its changes in several parts, so they are undone together. */
  takeFromTerminal(changes: FileChanges, conflicts: FileChanges = {}): void {
    this.conflicts.value = { ...this.conflicts.value, ...conflicts };
    if (Object.keys(changes).length === 0) return;
    const [program, earlier] = [this.program.value, this.replaced.value];
    const replaced: Replaced = earlier?.by === "terminal" ? earlier : { by: "terminal", program };
    const changed = withChanges(program, changes);
    this.#change(changed, sameProgram(changed, replaced.program) ? undefined : replaced);
  }

  settleConflicts(winner: "editor" | "terminal"): void {
    if (winner === "terminal") this.takeFromTerminal(this.conflicts.value);
    this.conflicts.value = {};
  }

  /** The stored text that could not be read as a draft. */
  unreadableText(): string {
    const stored = this.#store.load();
    return "text" in stored ? stored.text : "";
  }

  replaceUnreadable(): void {
    this.#store.discard();
    this.#change(this.program.value);
  }

  #changeFile(by: Replaced["by"], file: string, changed: Program): void {
    this.#change(changed, { by, file, program: this.program.value, earlier: this.replaced.value });
  }

  #change(program: Program, replaced?: Replaced): void {
    batch(() => {
      this.program.value = program;
      this.replaced.value = replaced;
      this.problem.value = this.#store.save(program, this.edited.value);
    });
  }

  #load(): void {
    const stored = this.#store.load();
    if (stored.kind !== "saved" && stored.kind !== "none") this.problem.value = stored.kind;
    // After a problem this tab may hold the only copy of its edits.
    else if (!this.problem.value) {
      const program = stored.kind === "saved" ? stored.program : this.#original;
      // Undo would take back the other tab's work too.
      if (!sameProgram(program, this.program.value)) this.replaced.value = undefined;
      this.program.value = program;
    }
  }
}
