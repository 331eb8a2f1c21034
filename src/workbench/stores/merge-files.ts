import type { Program } from "../../engine/program.ts";

/** Text by path; null for a file that was removed. */
export type FileChanges = Readonly<Record<string, string | null>>;

const textOf = (program: Program, path: string): string | null =>
  Object.hasOwn(program, path) ? (program[path] ?? null) : null;

export function withChanges(program: Program, changes: FileChanges): Program {
  const entries = Object.entries({ ...program, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== null),
  );
}

export function changedPaths(before: Program, after: Program): string[] {
  const paths = Object.keys({ ...before, ...after });
  return paths.filter((path) => textOf(before, path) !== textOf(after, path));
}

/** Parts changes made to `base` by whether `draft`, which also came from `base`, can take them. */
export function sortChanges(
  changes: FileChanges,
  base: Program,
  draft: Program,
): { clean: FileChanges; conflicting: FileChanges } {
  const edited = new Set(changedPaths(base, draft));
  const news = Object.entries(changes).filter(
    ([path, text]) => text !== textOf(base, path) && text !== textOf(draft, path),
  );
  return {
    clean: Object.fromEntries(news.filter(([path]) => !edited.has(path))),
    conflicting: Object.fromEntries(news.filter(([path]) => edited.has(path))),
  };
}
