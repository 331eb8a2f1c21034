import { ROOT } from "../../course/routes.ts";
import type { Example } from "../../workbench/example.ts";
import type { Exercise } from "../../workbench/exercise/exercise.ts";
import type { Card } from "../bank/card.ts";

/** A bug or code question's starter, checks and solution, as `/tasks/<id>.json` holds them. */
export type Task = Pick<Example, "program" | "recording"> &
  Pick<Exercise, "checks" | "solution"> & {
    readonly format: "superstep-task";
    readonly version: 1;
  };

export function isTask({ kind }: Pick<Card, "kind">): boolean {
  return kind === "bug" || kind === "code";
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
