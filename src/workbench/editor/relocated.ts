import type { Program } from "../../engine/program.ts";
import type { Location } from "../../trace/events.ts";

/** Where a recorded line is now: the nearest line that reads the same. */
export function relocated(
  { file, line }: Location,
  program: Program,
  recorded: Program,
): Location | undefined {
  const text = recorded[file]?.split("\n")[line - 1]?.trim();
  const [nearest] = (program[file]?.split("\n") ?? [])
    .flatMap((other, index) => (other.trim() === text ? index + 1 : []))
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return nearest === undefined ? undefined : { file, line: nearest };
}
