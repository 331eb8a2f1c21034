import { sameValue, UNDEFINED, type Value } from "../../trace/value.ts";
import { fromText } from "../../workbench/actions/editable.ts";
import { TypingError } from "../../workbench/actions/typed-json.ts";
import type { Puzzle } from "../bank/card.ts";

/**
 * A learner's answer to a puzzle, the same in every language: the chosen option's index, the steps
 * in their order, or what was typed for each key. It is empty until they touch it.
 */
export type Reply = readonly string[];

const UNSET = /^(undefined|unset|未设置)$/i;
const OPENS_A_LITERAL = /^[[{"'【“‘]/;

/** What typed text means. A bare word or phrase is text. `like` says what may be a set or a message. */
export function readTyped(typed: string, like?: Value): Value | TypingError {
  const plain = typed.normalize("NFKC").trim();
  if (UNSET.test(plain)) return UNDEFINED;
  try {
    return fromText(typed, like);
  } catch (error) {
    if (!(error instanceof TypingError)) throw error;
    const isText = !["empty", "long"].includes(error.reason) && !OPENS_A_LITERAL.test(plain);
    return isText ? plain : error;
  }
}

/** The steps as they are first offered: alphabetical, unless that is the answer. */
export function firstOrder(steps: readonly string[]): string[] {
  const sorted = steps.toSorted();
  return sameValue(sorted, steps) ? [...sorted.slice(1), ...sorted.slice(0, 1)] : sorted;
}

/** The learner's order, unless the question has changed since they gave it. */
export function orderOf(steps: readonly string[], reply: Reply): Reply {
  return sameValue(reply.toSorted(), steps.toSorted()) ? reply : firstOrder(steps);
}

/** Why a reply cannot be graded yet. It says nothing of whether it is right. */
export function lackOf(puzzle: Puzzle, reply: Reply): "choose" | "state" | undefined {
  if (puzzle.form === "order") return undefined;
  const lacks =
    puzzle.form === "choose"
      ? reply.length === 0
      : puzzle.keys.some((_, index) => readTyped(reply[index] ?? "") instanceof TypingError);
  return lacks ? puzzle.form : undefined;
}

export function isRight(puzzle: Puzzle, reply: Reply): boolean {
  if (puzzle.form === "choose") return puzzle.options[Number(reply[0])] === puzzle.answer;
  if (puzzle.form === "order") return sameValue(reply, puzzle.steps);
  return puzzle.keys.every(({ value }, index) => {
    const typed = readTyped(reply[index] ?? "", value);
    return (
      !(typed instanceof TypingError) && sameValue(typed, value === undefined ? UNDEFINED : value)
    );
  });
}

/** A reply, written as the puzzle's own answer is. */
export function replyText(puzzle: Puzzle, reply: Reply): string {
  if (puzzle.form === "choose") return puzzle.options[Number(reply[0])] ?? "";
  if (puzzle.form === "order") return reply.join(" → ");
  return puzzle.keys
    .flatMap(({ name }, index) => (reply[index] ? `${name}: ${reply[index]}` : []))
    .join(", ");
}
