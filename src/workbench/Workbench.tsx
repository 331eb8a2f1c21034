import type { JSX } from "preact";
import { ENTRY_FILE } from "../engine/program.ts";
import type { Language } from "../i18n/language.ts";
import type { Example } from "./example.ts";

interface Props {
  lang: Language;
  /** Keys the drafts, such as "lesson/reducers". The same in every language. */
  id: string;
  examples: readonly Example[];
}

export function Workbench({ examples }: Props): JSX.Element {
  return (
    <div data-workbench data-run-state="recorded" data-runtime="recorded" data-executions={0}>
      <pre>{examples[0]?.program[ENTRY_FILE]}</pre>
    </div>
  );
}
