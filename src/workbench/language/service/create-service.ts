import type { LanguageService, Typings } from "../protocol.ts";
import { describe } from "./description.ts";
import { findProblems } from "./problems.ts";
import { Project } from "./project.ts";
import { findSuggestions } from "./suggestions.ts";

/** Needs neither a browser nor a disk, so the tests run the very service that the editor does. */
export function createService(typings: Typings): LanguageService {
  const project = new Project(typings);
  return {
    problems: (question) => findProblems(project, typings.packages, question),
    describe: (question) => describe(project, question),
    suggest: (question) => findSuggestions(project, question),
  };
}
