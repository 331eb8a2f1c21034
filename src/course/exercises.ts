import { exerciseText } from "../i18n/exercise.ts";
import type { Example } from "../workbench/example.ts";
import { exerciseTab } from "../workbench/exercise/exercise.ts";
import { listExercises } from "./exercise-list.ts";
import { loadExercise } from "./load-exercise.ts";
import { lessonsIn, type Lesson } from "./outline.ts";
import { pageUrl } from "./routes.ts";

const PATHS = Object.keys(
  import.meta.glob("/content/lessons/*/*/exercises/*/*.ts", { query: "?raw" }),
);

/** The folder names of the exercises beside a lesson's text, in order. */
export function exercisesBeside(file: string): string[] {
  const prefix = `/${file.replace(/[^/]*$/, "")}exercises/`;
  const paths = PATHS.filter((path) => path.startsWith(prefix));
  return [...new Set(paths.map((path) => path.slice(prefix.length).replace(/\/.*/, "")))].sort();
}

/** A workbench tab for each of the lesson's exercises, with its starter and that one's recording. */
export async function exercisesOf(lesson: Lesson): Promise<Example[]> {
  const { lang, slug, folder } = lesson;
  const names = exerciseNames(lesson);
  const next = (await lessonsIn(lang)).find(({ number }) => number === lesson.number + 1);
  const onward = { title: next?.entry.data.title, href: next?.url ?? pageUrl(lang, "playground/") };

  return Promise.all(
    names.map((name, index) =>
      loadExercise(`${folder}/exercises/${name}`, {
        name: exerciseTab(name),
        label: exerciseText[lang].tab(names.length > 1 ? index + 1 : undefined),
        id: exerciseId(slug, name),
        onward,
        lang,
      }),
    ),
  );
}

/** The ids under which the lesson's exercises are marked as solved. */
export function exerciseIds(lesson: Lesson): string[] {
  return exerciseNames(lesson).map((name) => exerciseId(lesson.slug, name));
}

function exerciseId(slug: string, name: string): string {
  return `${slug}/${name}`;
}

function exerciseNames({ folder, file, entry }: Lesson): string[] {
  const prefix = `/${folder}/exercises/`;
  const paths = PATHS.flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : []));
  return listExercises({ folder, file, text: entry.body ?? "" }, paths);
}
