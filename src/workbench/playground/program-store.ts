import { signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { DraftProblem, StoredDraft } from "../../learner/drafts.ts";
import {
  loadProgram,
  programKey,
  removeProgram,
  saveProgram,
  type SavedProgram,
} from "../../learner/programs.ts";
import type { DraftStore } from "../stores/draft-store.ts";

/** A named program's place in storage, with a copy that outlasts a failure to save or a deletion. */
export class ProgramStore implements DraftStore {
  readonly id: string;
  readonly key: string;
  readonly saved;
  /** A deleted program is kept for Undo until the page closes. */
  readonly deleted = signal(false);
  /** It came in a link, and nothing is stored until it is edited or kept. */
  readonly onLoan = signal(false);

  constructor(id: string, saved: SavedProgram) {
    this.id = id;
    this.key = programKey(id);
    this.saved = signal(saved);
  }

  get title(): string {
    return this.saved.value.name;
  }

  load(): StoredDraft {
    const stored = loadProgram(this.id);
    if ("saved" in stored || "text" in stored) this.onLoan.value = false;
    if (stored.kind === "saved") this.saved.value = stored.saved;
    else if (stored.kind !== "none") return stored;
    return { kind: "saved", program: this.saved.value.files };
  }

  save(files: Program): DraftProblem | undefined {
    this.saved.value = { ...this.saved.value, files, updatedAt: Date.now() };
    this.deleted.value = false;
    this.onLoan.value = false;
    return saveProgram(this.id, this.saved.value);
  }

  discard(): void {
    removeProgram(this.id);
  }
}
