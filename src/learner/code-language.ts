import { ENTRY_FILE, type Program } from "../engine/program.ts";

export const ENTRY_FILES = { typescript: ENTRY_FILE, python: "main.py" } as const;

export type CodeLanguage = keyof typeof ENTRY_FILES;

export const CODE_LANGUAGES = Object.keys(ENTRY_FILES) as CodeLanguage[];

/** A program's entry file tells its language, so no stored format needs to. */
export function languageOf(program: Program): CodeLanguage {
  return ENTRY_FILES.python in program && !(ENTRY_FILE in program) ? "python" : "typescript";
}
