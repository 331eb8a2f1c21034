import type { Program } from "../engine/program.ts";
import { courseText } from "../i18n/course.ts";
import { recordProgram } from "../runtime/node/record.ts";
import { fold } from "../trace/fold.ts";
import type { Trace } from "../trace/model.ts";
import type { Recording } from "../trace/recording.ts";
import { blaming } from "./content-error.ts";
import type { Lesson } from "./outline.ts";
import { checkEnding, MISTAKE, orderPrograms } from "./program-list.ts";
import { readRegions, type MarkedSource } from "./regions.ts";
import { programOf } from "./shared-files.ts";

/** One of a lesson's programs, and what happened when the build ran it. */
export interface Example {
  readonly name: string;
  readonly label: string;
  readonly source: MarkedSource;
  readonly program: Program;
  readonly recording: Recording;
  readonly trace: Trace;
}

const SOURCES = import.meta.glob<string>(["/content/lessons/*/*/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export async function examplesOf(lesson: Lesson): Promise<Example[]> {
  const prefix = `/${lesson.folder}/`;
  const names = Object.keys(SOURCES)
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length, -".ts".length));
  const order = blaming(lesson.file, () => orderPrograms(names, lesson.entry.data));
  return Promise.all(order.map((name) => recordExample(lesson, name)));
}

async function recordExample({ folder, lang, entry }: Lesson, name: string): Promise<Example> {
  const file = `${folder}/${name}.ts`;
  const source = blaming(file, () => readRegions(SOURCES[`/${file}`] ?? ""));
  const program = programOf(source.code);
  const recording = await recordProgram(program);
  const trace = fold(recording.events);
  blaming(file, () => checkEnding(trace.ending, entry.data.fails.includes(name)));
  const text = courseText[lang];
  const label = entry.data.programs[name] ?? (name === MISTAKE ? text.mistakeTab : text.mainTab);
  return { name, label, source, program, recording, trace };
}
