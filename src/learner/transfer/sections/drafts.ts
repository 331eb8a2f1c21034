import * as z from "zod/mini";
import type { Program } from "../../../engine/program.ts";
import { draftKey, draftSavedAt, draftText, loadDraft, storedDraftIds } from "../../drafts.ts";
import type { Section } from "../section.ts";
import { copyName, filesSchema, idSchema, keepLater, timeSchema } from "./code.ts";

interface DraftEntry {
  readonly id: string;
  readonly savedAt: number;
  readonly files: Program;
}

const text = ({ files, savedAt }: DraftEntry): string => draftText(files, savedAt);

export const drafts: Section<DraftEntry> = {
  name: "drafts",
  version: 1,
  schema: z.strictObject({ id: idSchema, savedAt: timeSchema, files: filesSchema }),
  collect() {
    const found = storedDraftIds().map((id) => ({ id, stored: loadDraft(id) }));
    return {
      entries: found.flatMap(({ id, stored }) =>
        stored.kind === "saved" ? { id, savedAt: draftSavedAt(id), files: stored.program } : [],
      ),
      unreadable: found.filter(({ stored }) => "text" in stored).map(({ id }) => draftKey(id)),
    };
  },
  key: ({ id }) => draftKey(id),
  text,
  merge: (a, b) => keepLater([a, b], ({ savedAt }) => savedAt, text),
  asProgram: ({ id, savedAt, files }) => ({
    name: copyName(id.replace(/^lesson\//, ""), savedAt),
    template: "starter",
    createdAt: savedAt,
    updatedAt: savedAt,
    files,
  }),
};
