import type { FindingId } from "../../trace/findings/index.ts";

/** The slug of the lesson that teaches each mistake. */
export const LESSON_OF: Record<FindingId, string> = {
  "undeclared-key": "partial-updates",
  "mutated-state": "partial-updates",
  "mutating-reducer": "custom-reducers",
  "duplicated-items": "reducers",
  "empty-list-kept": "reducers",
  "join-ran-twice": "fan-in",
  "join-never-ran": "fan-in",
  "goto-plus-edge": "command",
  "unknown-destination": "path-maps",
  "empty-fan-out": "send",
  "limit-misplaced": "two-limits",
  "swallowed-interrupt": "interrupt",
  "node-reran": "interrupt",
  "one-answer-many-pauses": "interrupt",
  "restarted-not-resumed": "interrupt",
};
