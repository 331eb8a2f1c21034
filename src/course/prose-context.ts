import type { Language } from "../i18n/language.ts";
import { blaming, unknown } from "./content-error.ts";
import type { Example } from "./examples.ts";
import { MAIN } from "./program-list.ts";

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
