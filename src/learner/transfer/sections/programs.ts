import * as z from "zod/mini";
import {
  loadProgram,
  programKey,
  programText,
  storedProgramIds,
  type SavedProgram,
} from "../../programs.ts";
import type { Section } from "../section.ts";
import { copyName, filesSchema, idSchema, keepLater, timeSchema } from "./code.ts";

export interface ProgramEntry extends SavedProgram {
  readonly id: string;
}

export const programs: Section<ProgramEntry> = {
  name: "programs",
  version: 1,
  schema: z.strictObject({
    id: idSchema,
    name: z.string(),
    template: z.string(),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    files: filesSchema,
  }),
  collect() {
    const found = storedProgramIds().map((id) => ({ id, stored: loadProgram(id) }));
    return {
      entries: found.flatMap(({ id, stored }) =>
        stored.kind === "saved" ? { id, ...stored.saved } : [],
      ),
      unreadable: found.filter(({ stored }) => "text" in stored).map(({ id }) => programKey(id)),
    };
  },
  key: ({ id }) => programKey(id),
  text: programText,
  merge: (a, b) => keepLater([a, b], ({ updatedAt }) => updatedAt, programText),
  asProgram: ({ name, template, updatedAt, files }) => ({
    name: copyName(name, updatedAt),
    template,
    createdAt: updatedAt,
    updatedAt,
    files,
  }),
};
