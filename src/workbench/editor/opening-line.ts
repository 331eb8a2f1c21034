const IMPORTS = {
  typescript: /^(?:import\b[^;]*;\n+)*/,
  python: /^(?:(?:from \S+ import (?:\([^)]*\)|[^(\n]+)|import .+)\n+)*/,
};
/** A few imports cost little room, and show where the names come from. */
const IMPORT_LINES_SHOWN = 4;

/** How many lines a short pane scrolls past at first, so that it does not show only imports. */
export function linesToSkip(file: string, code: string): number {
  const imports = IMPORTS[file.endsWith(".py") ? "python" : "typescript"].exec(code)?.[0] ?? "";
  const lines = imports.trimEnd().split("\n").length;
  return lines > IMPORT_LINES_SHOWN ? lines : 0;
}
