import { existsSync, readFileSync } from "node:fs";
import { blaming } from "../../course/content-error.ts";
import { readRegions } from "../../course/regions.ts";
import { programOf } from "../../course/shared-files.ts";
import type { Program } from "../../engine/program.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import type { Recording } from "../../trace/recording.ts";
import type { Question } from "./read-bank.ts";

/** A question's `main.ts`, if it has one, and what happened when the build ran it. */
export async function mainProgramOf({
  folder,
}: Pick<Question, "folder">): Promise<{ program: Program; recording: Recording } | undefined> {
  const file = `${folder}/main.ts`;
  if (!existsSync(file)) return undefined;
  const program = blaming(file, () => programOf(readRegions(readFileSync(file, "utf8")).code));
  return { program, recording: await recordProgram(program) };
}
