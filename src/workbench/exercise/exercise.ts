import type { Check } from "../../trace/checks/check.ts";

/** What makes a tab an exercise. Its program is the starter. */
export interface Exercise {
  /** "<lesson's slug>/<folder's name>", which keys its progress. */
  readonly id: string;
  readonly checks: readonly Check[];
  /** The entry file, solved. */
  readonly solution: string;
  /** The next lesson or, with no title, the playground. */
  readonly onward: { readonly title?: string; readonly href: string };
}

/** The name of an exercise's tab, from the name of its folder. */
export function exerciseTab(folderName: string): string {
  return `exercise-${folderName}`;
}
