import type { Program } from "../../engine/program.ts";
import {
  discardDraft,
  draftKey,
  loadDraft,
  saveDraft,
  type DraftProblem,
  type StoredDraft,
} from "../../learner/drafts.ts";

/** Where a draft is kept. */
export interface DraftStore {
  /** Absent where nothing is stored. */
  readonly key?: string;
  /** The name that the learner gave it, if any. */
  readonly title?: string;
  load(): StoredDraft;
  save(program: Program, edited: boolean): DraftProblem | undefined;
  discard(): void;
}

/** An untouched example is not stored, so the learner sees later corrections to it. */
export function exampleStore(id: string): DraftStore {
  return {
    key: draftKey(id),
    load: () => loadDraft(id),
    save: (program, edited) => saveDraft(id, edited ? program : undefined),
    discard: () => discardDraft(id),
  };
}

/** Reads nothing and keeps nothing, so the draft lasts only as long as the page. */
export const THROWAWAY_STORE: DraftStore = {
  load: () => ({ kind: "none" }),
  save: () => undefined,
  discard: () => undefined,
};
