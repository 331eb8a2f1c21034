/** What a link holds. Anyone can write one, so it has no address, id or check: only plain data. */
import * as z from "zod/mini";
import type { Program } from "../../engine/program.ts";
import { isValue } from "../../trace/is-value.ts";
import type { Value } from "../../trace/value.ts";
import { isProgram } from "../drafts.ts";

export const SHARE_LIMITS = {
  /** The whole JSON, in UTF-8. */
  bytes: 200_000,
  actions: 100,
  taskCharacters: 5_000,
  cases: 20,
  /** As JSON. An expected result is laid out whole when its check fails. */
  caseCharacters: 20_000,
} as const;

/** Relative, with an extension, and no part that is empty, `.` or `..`. */
function isPlainPath(path: string): boolean {
  const climbs = path.split("/").some((part) => /^\.{0,2}$/.test(part));
  return path.length <= 255 && !climbs && !/[\\\p{Cc}]/u.test(path) && /\.\w+$/.test(path);
}

const index = z.int().check(z.nonnegative());
const value = z.custom<Value>((json) => isValue(json));
export const programFiles = z.custom<Program>(
  (json) => isProgram(json) && Object.keys(json).every(isPlainPath),
);

/** Each adds one run. `graph` counts the trace's graphs from 0; `run` and `like`, its runs. */
const action = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("invoke"),
    graph: index,
    input: value,
    recursionLimit: z.optional(z.int().check(z.positive())),
    context: z.optional(value),
    like: z.optional(index),
    sameThread: z.optional(z.boolean()),
  }),
  z.strictObject({ kind: z.literal("resume"), run: index, answers: z.array(value) }),
  z.strictObject({ kind: z.literal("fork"), run: index, step: index, update: z.optional(value) }),
]);

/** An input, and what the solution did with it. What is absent is not checked. */
const exerciseCase = z.strictObject({
  input: value,
  outcome: z.enum(["finished", "paused"]),
  result: z.optional(value),
  interrupts: z.optional(z.array(value)),
  path: z.optional(z.string()),
});

const exercise = z.strictObject({
  task: z.string().check(z.maxLength(SHARE_LIMITS.taskCharacters)),
  cases: z.array(exerciseCase).check(z.minLength(1), z.maxLength(SHARE_LIMITS.cases)),
});

export const sharedSchema = z.strictObject({
  files: programFiles,
  actions: z.optional(z.array(action).check(z.maxLength(SHARE_LIMITS.actions))),
  /** `run` counts subgraphs' runs too, in the order that the workbench lists them. */
  at: z.optional(z.strictObject({ run: index, step: index })),
  exercise: z.optional(exercise),
});

export type Shared = z.infer<typeof sharedSchema>;
export type SharedAction = z.infer<typeof action>;
export type SharedExercise = z.infer<typeof exercise>;
export type ExerciseCase = z.infer<typeof exerciseCase>;
