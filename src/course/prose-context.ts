import type { Language } from "../i18n/language.ts";
import type { CodeLanguage } from "../learner/code-language.ts";
import { blaming, unknown } from "./content-error.ts";
import type { Example } from "./examples.ts";
import { MAIN } from "./program-list.ts";
import type { Twinned } from "./twins/markup.ts";

/** What the components in a text know of it. `Prose` puts it in `Astro.locals`. */
export interface ProseContext {
  readonly lang: Language;
  readonly file: string;
  readonly examples: readonly Example[];
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Astro types its locals this way.
  namespace App {
    interface Locals {
      prose: ProseContext;
    }
  }
}

/** Which program a component is about, and the one code language that it is for, if not both. */
export interface ProgramChoice {
  readonly program?: string;
  readonly only?: CodeLanguage;
}

/** Reads from one of the text's programs in each code language that it is written in. */
export function fromTwins<Result>(
  prose: ProseContext,
  { program, only }: ProgramChoice,
  read: (example: Example) => Result,
): Twinned<Result> {
  return fromExample(prose, program, (example) => {
    const { name, python } = example;
    const inPython = (): Result =>
      blaming(`${prose.file}, about ${name}.py`, () => {
        if (!python) throw new Error("this program is missing");
        return read({ ...example, ...python });
      });
    if (only === "python") return { python: inPython() };
    if (only === "typescript" || !python) return { typescript: read(example) };
    return { typescript: read(example), python: inPython() };
  });
}

/** Reads from one of the text's programs. A failure names the text's file and the program. */
export function fromExample<Result>(
  { file, examples }: ProseContext,
  name: string = MAIN,
  read: (example: Example) => Result,
): Result {
  const example = blaming(file, () => {
    const found = examples.find((each) => each.name === name);
    if (found) return found;
    throw new Error(
      unknown(
        "program",
        name,
        examples.map((each) => each.name),
      ),
    );
  });
  return blaming(`${file}, about ${name}.ts`, () => read(example));
}
