import type { Program } from "../../engine/program.ts";
import { readLink } from "../../learner/share/link.ts";

export type ProgramProblem = "damaged" | "newer" | "tooLarge";

/** `given` is a share link's fragment, or the reason that none could be made. */
export function presentedFiles(given: string): Program | ProgramProblem {
  const link = readLink(given) ?? given;
  if (typeof link === "object") return link.shared.files;
  if (link === "too-large" || link === "too-many-files") return "tooLarge";
  return link === "newer" ? link : "damaged";
}
