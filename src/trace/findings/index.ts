import type { Run, Trace } from "../model.ts";
import { allRuns } from "../select.ts";
import { duplicatedItems } from "./duplicated-items.ts";
import { emptyFanOut } from "./empty-fan-out.ts";
import { emptyListKept } from "./empty-list-kept.ts";
import type { Detector, Finding, FindingId } from "./finding.ts";
import { gotoPlusEdge } from "./goto-plus-edge.ts";
import { joinNeverRan, joinRanTwice } from "./joins.ts";
import { limitMisplaced } from "./limit-misplaced.ts";
import { mutatedState, mutatingReducer } from "./mutation.ts";
import { onceEach } from "./once-each.ts";
import { nodeReran, oneAnswerManyPauses, restartedNotResumed } from "./resuming.ts";
import { swallowedInterrupt } from "./swallowed-interrupt.ts";
import { undeclaredKey } from "./undeclared-key.ts";
import { unknownDestination } from "./unknown-destination.ts";

export type { Evidence, Finding, FindingId, Severity } from "./finding.ts";

const DETECTORS: Record<FindingId, Detector> = {
  "undeclared-key": undeclaredKey,
  "mutated-state": mutatedState,
  "mutating-reducer": mutatingReducer,
  "duplicated-items": duplicatedItems,
  "empty-list-kept": emptyListKept,
  "join-ran-twice": joinRanTwice,
  "join-never-ran": joinNeverRan,
  "goto-plus-edge": gotoPlusEdge,
  "unknown-destination": unknownDestination,
  "empty-fan-out": emptyFanOut,
  "limit-misplaced": limitMisplaced,
  "swallowed-interrupt": swallowedInterrupt,
  "node-reran": nodeReran,
  "one-answer-many-pauses": oneAnswerManyPauses,
  "restarted-not-resumed": restartedNotResumed,
};

export const FINDING_IDS = Object.keys(DETECTORS) as FindingId[];

/** The likely mistakes in all of a trace's runs. */
export function findings(trace: Trace): Finding[] {
  return findingsIn(allRuns(trace));
}

/** The likely mistakes in just these runs, each once: warnings first, then as they happened. */
export function findingsIn(runs: readonly Run[]): Finding[] {
  const found = Object.values(DETECTORS).flatMap((detect) => [...detect(runs)]);
  found.sort(
    (a, b) =>
      Number(a.severity === "note") - Number(b.severity === "note") ||
      a.run.id - b.run.id ||
      (a.step?.index ?? 0) - (b.step?.index ?? 0),
  );
  return onceEach(found);
}
