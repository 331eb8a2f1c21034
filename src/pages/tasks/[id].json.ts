import type { APIContext } from "astro";
import { loadExercise } from "../../course/load-exercise.ts";
import { folderOf, readBank } from "../../interview/bank/read-bank.ts";
import { isTask, type Task } from "../../interview/mock/task.ts";

export function getStaticPaths(): { params: { id: string } }[] {
  return readBank()
    .filter(isTask)
    .map(({ id }) => ({ params: { id } }));
}

/** What the mock interview needs of a bug or code question. */
export async function GET({ params: { id = "" } }: APIContext): Promise<Response> {
  const placement = { name: id, label: id, id, lang: "en" } as const;
  const { program, recording, exercise, python } = await loadExercise(folderOf(id), placement);
  const { checks = [], solution = "" } = exercise ?? {};
  const task: Task = {
    format: "superstep-task",
    version: 1,
    program,
    recording,
    checks,
    solution,
    python,
  };
  return Response.json(task);
}
