import { ROOT } from "../../course/routes.ts";
import type { Program } from "../../engine/program.ts";
import { chosenCode } from "../../learner/code-choice.ts";
import { ENTRY_FILES, languageOf } from "../../learner/code-language.ts";
import type { Example, Twin } from "../../workbench/example.ts";
import type { Exercise } from "../../workbench/exercise/exercise.ts";
import type { Card } from "../bank/card.ts";

/** A bug or code question's starter, checks and solution, as `/tasks/<id>.json` holds them. */
export type Task = Pick<Example, "program" | "recording" | "python"> &
  Pick<Exercise, "checks" | "solution"> & {
    readonly format: "superstep-task";
    readonly version: 1;
  };

export function isTask({ kind }: Pick<Card, "kind">): boolean {
  return kind === "bug" || kind === "code";
}

/** A program's `main.ts` or `main.py`. */
export function entryOf(program: Program): string | undefined {
  return program[ENTRY_FILES[languageOf(program)]];
}

/** A task in the language of the learner's code or, with none, in the one that they prefer. */
export function taskFor(task: Task, files?: Program): Pick<Twin, "program" | "solution"> {
  const language = files ? languageOf(files) : chosenCode();
  return (language === "python" && task.python) || task;
}

export async function fetchTask(id: string): Promise<Task> {
  const response = await fetch(`${ROOT}tasks/${encodeURIComponent(id)}.json`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const task = (await response.json()) as Task;
  if (task.format !== "superstep-task" || task.version !== 1) {
    throw new Error(`${response.url} is not version 1 of superstep-task`);
  }
  return task;
}
