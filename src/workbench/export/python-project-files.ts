import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { pythonProjectReadme } from "../../i18n/project-readme.ts";
import { tidyPythonFiles } from "../../runtime/python/paste/tidy.ts";
import wheels from "../../runtime/python/requirements/browser.txt?raw";
import { freeName } from "./safe-names.ts";

/** The packages that a program is offered. Their own dependencies are left for pip to choose. */
const PIN = /^(langgraph(-checkpoint|-prebuilt)?|langchain-core|pydantic)==\S+/gm;

/** A Python program's files with all that pip needs. None of ours replaces one of the learner's. */
export function pythonProjectFiles(
  program: Program,
  { name, lang }: { readonly name: string; readonly lang: Language },
): Program {
  const paths = Object.keys(program);
  const requirements = freeName("requirements.txt", paths);
  return {
    ...tidyPythonFiles(program),
    [requirements]: `${wheels.match(PIN)?.sort().join("\n")}\n`,
    [freeName("README.md", paths)]: pythonProjectReadme[lang]({ name, requirements }),
    ".gitignore": ".venv\n__pycache__\n.env\n",
  };
}
