import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { projectText } from "../../i18n/project.ts";
import { LIMITS } from "../../trace/limits.ts";
import { download } from "../download.ts";
import { zipProject } from "./zip-project.ts";

/** Downloads a program as a zipped project. Returns what to tell the learner. */
export function saveProject(
  program: Program,
  naming: { readonly title: string; readonly lang: Language },
  saved: (fileName: string) => string,
): string {
  const text = projectText[naming.lang];
  const project = zipProject(program, naming);
  if (project.kind === "unsafe-name") return text.unsafeName(project.path);
  if (project.kind === "too-large") {
    return text.tooLarge(LIMITS.programBytes / 1000, LIMITS.programFiles);
  }
  const { fileName, bytes, unlisted } = project;
  download(fileName, bytes, "application/zip");
  return saved(fileName) + (unlisted.length > 0 ? text.unlisted(unlisted.join(" ")) : "");
}
