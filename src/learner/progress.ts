/** A lesson is named by its slug, and an exercise by "<slug>/<its folder's name>". */
import { raiseMark, readMark } from "./marks.ts";

export { onProgress, progressProblem } from "./marks.ts";

export interface ExerciseProgress {
  readonly solved: boolean;
  readonly solutionSeen: boolean;
  /** How many hints have been shown. */
  readonly hints: number;
}

export function markSolved(id: string): void {
  if (!exerciseProgress(id).solutionSeen) raiseMark({ kind: "unaided", id, value: 1 });
  raiseMark({ kind: "solved", id, value: 1 });
}

export function markSolutionSeen(id: string): void {
  raiseMark({ kind: "solution-seen", id, value: 1 });
}

export function markHintsShown(id: string, count: number): void {
  raiseMark({ kind: "hints", id, value: count });
}

export function exerciseProgress(id: string): ExerciseProgress {
  return {
    solved: readMark({ kind: "solved", id }) > 0,
    solutionSeen: readMark({ kind: "solution-seen", id }) > 0,
    hints: readMark({ kind: "hints", id }),
  };
}

/** Solved before the solution was seen. Reading it afterwards takes nothing away. */
export function solvedUnaided(id: string): boolean {
  return readMark({ kind: "unaided", id }) > 0;
}

export function markVisited(slug: string): void {
  raiseMark({ kind: "visited", id: slug, value: Date.now() });
}

/** When the lesson was last opened, or 0. */
export function visitedAt(slug: string): number {
  return readMark({ kind: "visited", id: slug });
}
