/** A lesson is named by its slug, and an exercise by "<slug>/<its folder's name>". */
import { allMarks, raiseMark, readMark } from "./marks.ts";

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

/** The new visit is always the latest, even beside one imported from a clock that ran ahead. */
export function markVisited(slug: string): void {
  const visits = allMarks().filter(({ kind }) => kind === "visited");
  const time = visits.reduce((latest, { value }) => Math.max(latest, value + 1), Date.now());
  raiseMark({ kind: "visited", id: slug, value: Math.min(time, Number.MAX_SAFE_INTEGER) });
}

/** When the lesson was last opened, or 0. */
export function visitedAt(slug: string): number {
  return readMark({ kind: "visited", id: slug });
}
