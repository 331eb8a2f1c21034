import * as z from "zod/mini";
import {
  allMarks,
  MARK_KINDS,
  markKey,
  markNames,
  markText,
  storedMark,
  type Mark,
} from "../../marks.ts";
import type { Section } from "../section.ts";

export const marks: Section<Mark> = {
  name: "marks",
  version: 1,
  schema: z.strictObject({
    kind: z.enum(MARK_KINDS),
    id: z.string().check(z.minLength(1)),
    value: z.int().check(z.positive()),
  }),
  collect: () => ({
    entries: allMarks(),
    unreadable: markNames()
      .filter((name) => storedMark(name) === "newer")
      .map(markKey),
  }),
  key: markKey,
  text: ({ value }) => markText(value),
  merge: (a, b) => ({ kept: a.value > b.value ? a : b }),
};
