import { ENTRY_FILE } from "../engine/program.ts";
import type { Language } from "../i18n/language.ts";
import type { Example as Tab } from "../workbench/example.ts";
import type { Example } from "./examples.ts";
import { highlight } from "./highlight.ts";
import { forWorkbench } from "./twins/twin.ts";

/** A text's programs, as the workbench beside it takes them. */
export function tabsOf(examples: readonly Example[], lang: Language): Promise<Tab[]> {
  return Promise.all(
    examples.map(async ({ name, label, program, recording, python }) => ({
      name,
      label,
      program,
      recording,
      opensAtInput: true,
      highlighted: { [ENTRY_FILE]: await highlight(program[ENTRY_FILE] ?? "") },
      python: python && forWorkbench(python, lang),
    })),
  );
}
