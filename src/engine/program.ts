/** The learner's files: text by relative path. */
export type Program = Readonly<Record<string, string>>;

/** The file that a program starts from. */
export const ENTRY_FILE = "main.ts";
