import type { Trace } from "../../src/trace/model.ts";
import { fieldOf, type Value } from "../../src/trace/value.ts";
import { finalState } from "../trace-lesson.ts";

/** One thing that a belief predicts, beside what the engine does. */
export interface Case {
  readonly observed: unknown;
  /** What would be observed if the belief held. */
  readonly believed: unknown;
  /** What the page tells the reader, where that is not what was believed. */
  readonly instead?: unknown;
}

/** Picks what is expected in the language on trial, where the wording or the behaviour differs. */
export type Either = (typescript: unknown, python: unknown) => unknown;

/** By myth id. A belief is true if it holds in every case, and false if in none. */
export type Trials = Record<string, (trace: Trace, either: Either) => Case[]>;

/** A key's value at the end of a run, counted from 1. */
export function last(trace: Trace, key: string, run = 1): Value | undefined {
  const state = finalState(trace.runs[run - 1]);
  if (state === undefined) throw new Error(`Run ${run} has no snapshot.`);
  return fieldOf(state, key);
}

/** The first line of the uncaught error's message, or how else the program ended. */
export function endingOf({ ending }: Trace): string | undefined {
  return ending?.kind === "failed"
    ? ending.error.message.split("\n")[0]
    : ending?.kind;
}
