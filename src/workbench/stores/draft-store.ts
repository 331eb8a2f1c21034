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
  readonly key: string;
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
