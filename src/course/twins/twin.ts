import { existsSync } from "node:fs";
import type { Language } from "../../i18n/language.ts";
import { fold } from "../../trace/fold.ts";
import type { Twin } from "../../workbench/example.ts";
import { ContentError } from "../content-error.ts";
import type { RecordedProgram } from "../recorded-program.ts";
import { readTrace } from "./committed-trace.ts";
import { declaredDifference, type Difference } from "./declared-difference.ts";
import { readPython } from "./python-programs.ts";

export interface PythonTwin extends RecordedProgram {
  readonly difference?: Difference;
}

/** The Python program beside a TypeScript file, if there is one. Reading it needs no Python. */
export function twinOf(typescriptFile: string): PythonTwin | undefined {
  const file = typescriptFile.replace(/\.ts$/, ".py");
  if (!existsSync(file)) return undefined;
  const { source, program } = readPython(file);
  const recording = readTrace(file, program);
  if (!recording) throw new ContentError(file, "it has no current trace: run `npm run record`");
  const [trace, difference] = [fold(recording.events), declaredDifference(file)];
  return { language: "python", source, program, recording, trace, difference };
}

export function forWorkbench({ program, recording, difference }: PythonTwin, lang: Language): Twin {
  return { program, recording, difference: difference?.[lang] };
}
