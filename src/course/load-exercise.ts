import { ENTRY_FILE, type Program } from "../engine/program.ts";
import type { Language } from "../i18n/language.ts";
import { ENTRY_FILES } from "../learner/code-language.ts";
import { recordProgram } from "../runtime/node/record.ts";
import type { Check } from "../trace/checks/check.ts";
import { fold } from "../trace/fold.ts";
import type { Example, Twin } from "../workbench/example.ts";
import type { Exercise } from "../workbench/exercise/exercise.ts";
import { blaming, ContentError } from "./content-error.ts";
import { checkEnding } from "./program-list.ts";
import { readRegions } from "./regions.ts";
import { programOf } from "./shared-files.ts";
import { forWorkbench, twinOf } from "./twins/twin.ts";

const SOURCES = import.meta.glob<string>("/content/**/{starter,solution}.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
const CHECKS = import.meta.glob<{ checks?: readonly Check[] }>("/content/**/checks.ts", {
  eager: true,
});

type Placement = Pick<Example, "name" | "label"> &
  Pick<Exercise, "id" | "onward"> & { lang: Language };

/** A workbench tab for the exercise in a folder such as "content/interview/tasks/retry". */
export async function loadExercise(
  folder: string,
  { name, label, id, onward, lang }: Placement,
): Promise<Example> {
  const program = programIn(`${folder}/starter.ts`);
  const solution = programIn(`${folder}/solution.ts`)[ENTRY_FILE] ?? "";
  const checks = CHECKS[`/${folder}/checks.ts`]?.checks;
  if (!checks?.length) {
    throw new ContentError(`${folder}/checks.ts`, 'expected a list exported as "checks"');
  }
  const recording = await recordProgram(program);
  blaming(`${folder}/starter.ts`, () => checkEnding(fold(recording.events).ending, false));
  const python = twinIn(folder, lang);
  return { name, label, program, recording, python, exercise: { id, checks, solution, onward } };
}

function twinIn(folder: string, lang: Language): Twin | undefined {
  const [starter, solution] = ["starter", "solution"].map((name) => twinOf(`${folder}/${name}.ts`));
  if (!starter) return undefined;
  if (!solution) throw new ContentError(`${folder}/solution.py`, "starter.py needs this file");
  const difference = starter.difference ?? solution.difference;
  return {
    ...forWorkbench({ ...starter, difference }, lang),
    solution: solution.program[ENTRY_FILES.python],
  };
}

function programIn(file: string): Program {
  const source = SOURCES[`/${file}`];
  if (source === undefined) throw new ContentError(file, "an exercise needs this file");
  return blaming(file, () => programOf(readRegions(source).code));
}
