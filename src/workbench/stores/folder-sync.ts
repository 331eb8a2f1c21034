import { batch, signal } from "@preact/signals";
import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import type { FolderChange } from "../../runtime/webcontainer/container-runtime.ts";
import type { Container } from "./container.ts";
import type { Draft } from "./draft.ts";
import { sortChanges, withChanges } from "./merge-files.ts";

const TYPING_PAUSE_MS = 250;

/** Keeps the container's project folder and one draft at a time the same, both ways. */
export class FolderSync {
  readonly note = signal<"too-large" | "entry-kept">();
  /** Rises when the folder must be written although the draft has not changed. */
  readonly repairs = signal(0);
  readonly #container: Container;
  /** Whose files the folder holds. It changes once a write is done, so a late report finds its draft. */
  #held?: { readonly draft: Draft; readonly files: Program };
  #unwatch?: () => void;

  constructor(container: Container) {
    this.#container = container;
  }

  /** Waits for a pause in the typing, unless the folder holds another draft. Returns a cancel. */
  schedule(draft: Draft, files: Program): () => void {
    let cancelled = false;
    const write = async (): Promise<void> => {
      // Changes not yet reported belong to the draft that the folder holds now.
      if (this.#held) await (await this.#container.open())?.settle();
      if (!cancelled) await this.write(draft, files);
    };
    const timer = setTimeout(() => void write(), this.#held?.draft === draft ? TYPING_PAUSE_MS : 0);
    return () => {
      cancelled = true;
      clearTimeout(timer);
    };
  }

  async write(draft: Draft, files: Program): Promise<void> {
    const runtime = await this.#container.open();
    if (!runtime) return;
    this.#unwatch ??= runtime.onFolderChange((change) => this.#receive(change));
    await runtime.write(files);
    this.#held = { draft, files };
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  #receive(change: FolderChange): void {
    if (change.kind === "too-large") return void (this.note.value = "too-large");
    if (!this.#held) return;
    const { draft, files } = this.#held;
    const { [ENTRY_FILE]: entry, ...others } = change.files;
    const changes = entry === null ? others : change.files;
    const { clean, conflicting } = sortChanges(changes, files, draft.program.value);
    this.#held = { draft, files: withChanges(files, changes) };
    batch(() => {
      this.note.value = entry === null ? "entry-kept" : undefined;
      if (entry === null) this.repairs.value++;
      draft.takeFromTerminal(clean, conflicting);
    });
  }
}
