/** It brings the compiler and fflate with it, so a page loads it with `import()`. */
import { strToU8, zipSync } from "fflate";
import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { languageOf } from "../../learner/code-language.ts";
import { refusalOf } from "../../runtime/program-limits.ts";
import { MANIFEST, projectFiles } from "./project-files.ts";
import { pythonProjectFiles } from "./python-project-files.ts";
import { folderName, unsafePath } from "./safe-names.ts";

export type ZippedProject =
  | {
      readonly kind: "zipped";
      readonly fileName: string;
      readonly bytes: Uint8Array<ArrayBuffer>;
      /** Imported packages that the learner has to install, as their versions are not known. */
      readonly unlisted: readonly string[];
    }
  /** Renaming the file would break its imports, so that is left to the learner. */
  | { readonly kind: "unsafe-name"; readonly path: string }
  | { readonly kind: "too-large" };

/** Fixed, so that a program always gives the same bytes. A zip holds local time. */
const MODIFIED = new Date(2020, 0, 1, 12);

/** A program as one zipped folder, with all that it needs to run away from the site. */
export function zipProject(
  program: Program,
  { title, lang }: { readonly title: string; readonly lang: Language },
): ZippedProject {
  if (refusalOf(program)) return { kind: "too-large" };
  const language = languageOf(program);
  const python = language === "python";
  const paths = Object.keys(program).filter((each) => python || each !== MANIFEST);
  const path = unsafePath(paths, language);
  if (path !== undefined) return { kind: "unsafe-name", path };

  const name = folderName(title);
  const { files, unlisted } = python
    ? { files: pythonProjectFiles(program, { name, lang }), unlisted: [] }
    : projectFiles(program, { name, lang });
  const entries = Object.entries(files).map(([file, text]) => [`${name}/${file}`, strToU8(text)]);
  const bytes = zipSync(Object.fromEntries(entries), { mtime: MODIFIED });
  return { kind: "zipped", fileName: `${name}.zip`, bytes, unlisted };
}
