import type { SharedExercise } from "../../learner/share/shared.ts";
import type { Check } from "../../trace/checks/check.ts";

/** What makes a tab an exercise, as plain data. Its program is the starter. */
export interface Exercise {
  /** Keys its progress. In a lesson it is "<lesson's slug>/<folder's name>". */
  readonly id: string;
  readonly checks: readonly Check[];
  /** The entry file, solved. An exercise that came in a link has none. */
  readonly solution?: string;
  /** What such an exercise was made from. */
  readonly shared?: SharedExercise;
  /** Offered once it is solved, unless another exercise follows. With no title, the playground. */
  readonly onward?: { readonly title?: string; readonly href: string };
}

/** The name of an exercise's tab, from the name of its folder. */
export function exerciseTab(folderName: string): string {
  return `exercise-${folderName}`;
}
