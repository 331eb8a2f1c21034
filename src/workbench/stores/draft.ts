import { batch, computed, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import {
  discardDraft,
  draftKey,
  loadDraft,
  saveDraft,
  type DraftProblem,
} from "../../learner/drafts.ts";
import { watchItem } from "../../learner/storage.ts";
import { withChanges, type FileChanges } from "./merge-files.ts";
import { sameProgram } from "./same-program.ts";

interface Replaced {
  readonly by: "reset" | "terminal";
  readonly program: Program;
}

/** The learner's version of one program, saved on every change. */
export class Draft {
  readonly program;
  readonly edited = computed((): boolean => !sameProgram(this.program.value, this.#original));
  /** Why the draft is not being saved. */
  readonly problem = signal<DraftProblem>();
  /** What Reset or the terminal took away, until the next edit. */
  readonly replaced = signal<Replaced>();
  /** The terminal's versions of files that were being typed in when it changed them. */
  readonly conflicts = signal<FileChanges>({});
  readonly #id: string;
  readonly #original: Program;

  constructor(id: string, original: Program) {
    this.#id = id;
    this.#original = original;
    this.program = signal(original);
  }

  /** Loads the stored draft and follows other tabs' changes to it. Returns a function that stops. */
  connect(): () => void {
    this.#load();
    return watchItem(draftKey(this.#id), () => this.#load());
  }

  edit(file: string, text: string): void {
    this.#change({ ...this.program.value, [file]: text });
  }

  reset(): void {
    if (this.edited.value)
      this.#change(this.#original, { by: "reset", program: this.program.value });
  }

  undo(): void {
    if (this.replaced.value) this.#change(this.replaced.value.program);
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
    const stored = loadDraft(this.#id);
    return "text" in stored ? stored.text : "";
  }

  replaceUnreadable(): void {
    discardDraft(this.#id);
    this.#change(this.program.value);
  }

  #change(program: Program, replaced?: Replaced): void {
    batch(() => {
      this.program.value = program;
      this.replaced.value = replaced;
      // An untouched program is not stored, so the learner sees later corrections to it.
      this.problem.value = saveDraft(this.#id, this.edited.value ? program : undefined);
    });
  }

  #load(): void {
    const stored = loadDraft(this.#id);
    if (stored.kind !== "saved" && stored.kind !== "none") this.problem.value = stored.kind;
    // After a problem this tab may hold the only copy of its edits.
    else if (!this.problem.value) {
      this.program.value = stored.kind === "saved" ? stored.program : this.#original;
    }
  }
}
