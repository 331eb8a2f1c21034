import { languageOf } from "../../learner/code-language.ts";
import type { Link } from "../../learner/share/link.ts";
import { NO_RECORDING } from "../../trace/recording.ts";
import type { Example } from "../example.ts";
import { checkOf } from "./case-checks.ts";

let opened = 0;

/** What a link opens as. It has no solution, leads nowhere, and `fromLink` keeps it out of progress. */
export function linkExample({ shared: { files, exercise } }: Link): Example {
  const name = `link-${++opened}`;
  const checks = exercise?.cases.map((each) => checkOf(each, languageOf(files))) ?? [];
  return {
    name,
    label: name,
    program: files,
    recording: NO_RECORDING,
    fromLink: true,
    exercise: exercise && { id: name, checks, shared: exercise },
  };
}
