/** One mock interview, from its first question to its report. */
import * as z from "zod/mini";
import { filesSchema, idSchema, timeSchema } from "../transfer/sections/code.ts";

export const LENGTHS = [15, 30, 45] as const;

const count = z.int().check(z.gte(0));

const turnSchema = z.strictObject({
  /** The question's folder. */
  question: idSchema,
  /** A prediction's answer. */
  reply: z.array(z.string()),
  /** A task's code, once it differs from the starter. Its entry file tells its language. */
  files: z.optional(filesSchema),
  /** Its code in the other language, which is kept but not graded. */
  setAside: z.optional(filesSchema),
  notes: z.string(),
  /** The answer is final, and the follow-ups have been asked. */
  submitted: z.boolean(),
  followUpNotes: z.array(z.string()),
  /** What running found, after the end: a task's checks, or a prediction's one verdict. */
  passed: z.optional(z.array(z.boolean())),
  /** The rubric's points that the learner says they covered. */
  ticked: z.array(count),
});

export const mockSchema = z
  .strictObject({
    id: idSchema,
    minutes: z.literal(LENGTHS),
    startedAt: timeSchema,
    endedAt: z.optional(timeSchema),
    /** How often it has been changed. Of two copies, the one with more edits has got further. */
    edits: count,
    /** The index of the turn on show. */
    position: count,
    turns: z.array(turnSchema),
  })
  .check(z.refine(({ position, turns }) => position < turns.length));

export type Turn = z.infer<typeof turnSchema>;
export type Mock = z.infer<typeof mockSchema>;
export type Length = Mock["minutes"];

const MINUTE = 60_000;

export function newMock(id: string, minutes: Length, questions: string[], now: number): Mock {
  const blank = { reply: [], notes: "", submitted: false, followUpNotes: [], ticked: [] };
  const turns = questions.map((question) => ({ question, ...blank }));
  return { id, minutes, startedAt: now, edits: 0, position: 0, turns };
}

/** In milliseconds. It is read from the clock, so it runs down while the page is closed. */
export function timeLeft({ minutes, startedAt, endedAt }: Mock, now: number): number {
  if (endedAt !== undefined) return 0;
  return Math.max(0, minutes * MINUTE - Math.max(0, now - startedAt));
}

/** Ended now, or when its time ran out if that was earlier. */
export function ended(mock: Mock, now: number): Mock {
  const used = mock.minutes * MINUTE - timeLeft(mock, now);
  return { ...mock, endedAt: mock.endedAt ?? mock.startedAt + used };
}

export function withTurn(mock: Mock, index: number, change: Partial<Turn>): Mock {
  const turns = mock.turns.map((turn, at) => (at === index ? { ...turn, ...change } : turn));
  return { ...mock, turns };
}

/** An answer changes only while there is time, and not once it has been submitted. */
export function answered(mock: Mock, index: number, change: Partial<Turn>, now: number): Mock {
  if (timeLeft(mock, now) === 0) return ended(mock, now);
  const isFinal = mock.turns[index]?.submitted && !change.followUpNotes;
  return isFinal ? mock : withTurn(mock, index, change);
}
