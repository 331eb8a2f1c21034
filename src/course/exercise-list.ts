import { ContentError, unknown } from "./content-error.ts";

const TAG = /<Exercise\b(?:"[^"]*"|[^>"])*>/g;

interface LessonSource {
  readonly folder: string;
  readonly file: string;
  /** The MDX of `file`. */
  readonly text: string;
}

/** A lesson's exercises in order, from the paths of the files below its `exercises` folder. */
export function listExercises(
  { folder, file, text }: LessonSource,
  paths: readonly string[],
): string[] {
  const names = [...new Set(paths.map((path) => path.split("/")[0] ?? ""))].sort();
  for (const name of names) {
    const place = `${folder}/exercises/${name}`;
    if (!/^\d\d-[a-z0-9-]+$/.test(name)) {
      throw new ContentError(place, 'expected a folder named like "01-poll-the-courier"');
    }
  }

  const set = [...text.matchAll(TAG)].map(([tag]) => /\sname="([^"]*)"/.exec(tag)?.[1] ?? "");
  for (const [index, name] of set.entries()) {
    if (!names.includes(name)) throw new ContentError(file, unknown("exercise", name, names));
    if (set.indexOf(name) < index) throw new ContentError(file, `exercise "${name}" is set twice`);
  }
  const unset = names.find((name) => !set.includes(name));
  if (unset) {
    const remedy = `add <Exercise name="${unset}" title="…">, or remove its folder`;
    throw new ContentError(file, `exercise "${unset}" is not set; ${remedy}`);
  }
  return names;
}
