import { ENTRY_FILE } from "../engine/program.ts";
import { exerciseText } from "../i18n/exercise.ts";
import { recordProgram } from "../runtime/node/record.ts";
import type { Check } from "../trace/checks/check.ts";
import { fold } from "../trace/fold.ts";
import type { Example } from "../workbench/example.ts";
import { exerciseTab } from "../workbench/exercise/exercise.ts";
import { blaming, ContentError } from "./content-error.ts";
import { listExercises } from "./exercise-list.ts";
import { lessonsIn, type Lesson } from "./outline.ts";
import { checkEnding } from "./program-list.ts";
import { readRegions } from "./regions.ts";
import { pageUrl } from "./routes.ts";
import { programOf } from "./shared-files.ts";

const SOURCES = import.meta.glob<string>("/content/lessons/*/*/exercises/*/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
const CHECKS = import.meta.glob<{ checks?: readonly Check[] }>(
  "/content/lessons/*/*/exercises/*/checks.ts",
  { eager: true },
);

/** A workbench tab for each of the lesson's exercises, with its starter and that one's recording. */
export async function exercisesOf(lesson: Lesson): Promise<Example[]> {
  const { lang, slug, folder, file, entry } = lesson;
  const prefix = `/${folder}/exercises/`;
  const paths = Object.keys(SOURCES).flatMap((path) =>
    path.startsWith(prefix) ? path.slice(prefix.length) : [],
  );
  const names = listExercises({ folder, file, text: entry.body ?? "" }, paths);
  const next = (await lessonsIn(lang)).find(({ number }) => number === lesson.number + 1);
  const onward = { title: next?.entry.data.title, href: next?.url ?? pageUrl(lang, "playground/") };

  return Promise.all(
    names.map(async (name, index) => {
      const place = `${folder}/exercises/${name}`;
      const checks = CHECKS[`/${place}/checks.ts`]?.checks;
      if (!checks?.length) {
        throw new ContentError(`${place}/checks.ts`, 'expected a list exported as "checks"');
      }
      const program = programOf(codeOf(`${place}/starter.ts`));
      const solution = programOf(codeOf(`${place}/solution.ts`))[ENTRY_FILE] ?? "";
      const recording = await recordProgram(program);
      blaming(`${place}/starter.ts`, () => checkEnding(fold(recording.events).ending, false));
      return {
        name: exerciseTab(name),
        label: exerciseText[lang].tab(names.length > 1 ? index + 1 : undefined),
        program,
        recording,
        exercise: { id: `${slug}/${name}`, checks, solution, onward },
      };
    }),
  );
}

function codeOf(file: string): string {
  return blaming(file, () => readRegions(SOURCES[`/${file}`] ?? "").code);
}
