import type { Step } from "./model.ts";
import { entriesOf, isFields, sameValue, type Value } from "./value.ts";

export interface Change {
  /** Empty when the state is not an object, as an entrypoint's result may not be. */
  readonly key: string;
  readonly kind: "added" | "changed" | "removed" | "kept";
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

function byKey(state: Value): Map<string, Value> {
  return new Map(isFields(state) ? entriesOf(state) : [["", state]]);
}

function kindOf(before: Value | undefined, after: Value | undefined): Change["kind"] {
  if (before === undefined) return "added";
  if (after === undefined) return "removed";
  return sameValue(before, after) ? "kept" : "changed";
}

/** What a step did to each key of the state. */
export function changesOf(step: Pick<Step, "before" | "after">): Change[] {
  const [before, after] = [byKey(step.before), byKey(step.after)];
  return [...new Set([...after.keys(), ...before.keys()])].map((key) => ({
    key,
    kind: kindOf(before.get(key), after.get(key)),
    before: before.get(key),
    after: after.get(key),
  }));
}
