import { courseText } from "../i18n/course.ts";
import { recordProgram } from "../runtime/node/record.ts";
import { fold } from "../trace/fold.ts";
import { blaming, ContentError } from "./content-error.ts";
import { checkEnding, MISTAKE, orderPrograms } from "./program-list.ts";
import type { RecordedProgram } from "./recorded-program.ts";
import { readRegions } from "./regions.ts";
import { programOf } from "./shared-files.ts";
import type { Text } from "./text.ts";
import { twinOf, type PythonTwin } from "./twins/twin.ts";

/** One of a text's programs, and what happened when the build ran it. */
export interface Example extends RecordedProgram {
  readonly name: string;
  readonly label: string;
  readonly python?: PythonTwin;
}

const SOURCES = import.meta.glob<string>(["/content/**/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export async function examplesOf(text: Text): Promise<Example[]> {
  const prefix = `/${text.folder}/`;
  const names = Object.keys(SOURCES)
    .filter((path) => path.startsWith(prefix) && !path.includes("/", prefix.length))
    .map((path) => path.slice(prefix.length, -".ts".length));
  const order = blaming(text.file, () => orderPrograms(names, text.entry.data));
  return Promise.all(order.map((name) => recordExample(text, name)));
}

function recordExample({ folder, lang, entry }: Text, name: string): Promise<Example> {
  const words = courseText[lang];
  const label = entry.data.programs[name] ?? (name === MISTAKE ? words.mistakeTab : words.mainTab);
  return exampleAt(folder, name, { label, fails: entry.data.fails.includes(name) });
}

/** Runs one program of a folder. `fails` says whether it is meant to end in an uncaught error. */
export async function exampleAt(
  folder: string,
  name: string,
  { label, fails }: { label: string; fails: boolean },
): Promise<Example> {
  const file = `${folder}/${name}.ts`;
  const marked = SOURCES[`/${file}`];
  if (marked === undefined) throw new ContentError(file, "this program is missing");
  const source = blaming(file, () => readRegions(marked));
  const program = programOf(source.code);
  const recording = await recordProgram(program);
  const trace = fold(recording.events);
  blaming(file, () => checkEnding(trace.ending, fails));
  const python = twinOf(file);
  return { name, label, language: "typescript", source, program, recording, trace, python };
}
