import * as z from "zod/mini";
import { dueAt, GRADES, LATEST_TIME, mergeHistories, type History } from "../../review/history.ts";
import {
  historyKey,
  historyOf,
  historyText,
  reviewedIds,
  storedHistory,
} from "../../review/store.ts";
import type { Section } from "../section.ts";

const time = z.int().check(z.gte(0), z.lte(LATEST_TIME));

export const reviews: Section<History & { readonly id: string }> = {
  name: "reviews",
  version: 1,
  schema: z.strictObject({
    id: z.string().check(z.minLength(1)),
    ratings: z.array(z.strictObject({ at: time, grade: z.enum(GRADES), due: time })),
    broughtBackAt: time,
  }),
  collect: () => ({
    entries: reviewedIds()
      .map((id) => ({ id, ...historyOf(id) }))
      .filter((entry) => dueAt(entry) !== undefined),
    unreadable: reviewedIds()
      .filter((id) => storedHistory(id) === "newer")
      .map(historyKey),
  }),
  key: ({ id }) => historyKey(id),
  text: historyText,
  merge: (a, b) => ({ kept: { id: a.id, ...mergeHistories(a, b) } }),
};
