import { exerciseProgress, visitedAt } from "./progress.ts";

export interface LessonOutline {
  readonly slug: string;
  /** Its exercises' ids. */
  readonly exercises: readonly string[];
}

/** How far the learner has come in one lesson. */
export interface Standing {
  /** Done means that every exercise is solved, so a lesson without one stays visited. */
  readonly state: "new" | "visited" | "done";
  readonly visitedAt: number;
  readonly exercises: number;
  readonly solved: number;
  readonly solutionsSeen: number;
}

export function standingIn({ slug, exercises }: LessonOutline): Standing {
  const progress = exercises.map(exerciseProgress);
  const solved = progress.filter((each) => each.solved).length;
  const solutionsSeen = progress.filter((each) => each.solutionSeen).length;
  const time = visitedAt(slug);
  const begun = time + solved + solutionsSeen > 0 ? "visited" : "new";
  const state = solved > 0 && solved === exercises.length ? "done" : begun;
  return { state, visitedAt: time, exercises: exercises.length, solved, solutionsSeen };
}

/** The lesson last opened or, once that is done, the next with something left to do. */
export function lessonToContinue<Lesson extends Standing>(
  course: readonly Lesson[],
): Lesson | undefined {
  const latest = Math.max(...course.map((lesson) => lesson.visitedAt));
  const index = course.findIndex((lesson) => lesson.visitedAt === latest);
  if (course[index]?.state !== "done") return course[index];
  return [...course.slice(index), ...course.slice(0, index)].find(
    ({ state, solved, exercises }) => state === "new" || solved < exercises,
  );
}
