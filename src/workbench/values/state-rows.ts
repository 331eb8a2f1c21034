import type { Step } from "../../trace/model.ts";
import { entriesOf, fieldOf, isFields, sameValue, type Value } from "../../trace/value.ts";

export interface StateRow {
  readonly key: string;
  readonly kind: "added" | "changed" | "removed" | "kept" | "unset";
  readonly reducer: boolean;
  readonly before?: Value;
  readonly after?: Value;
}

/** Declared keys come first and in their own order, so that rows hold still from step to step. */
export function stateRows(step: Step): StateRow[] {
  if (!isFields(step.after)) return [{ key: "", kind: "kept", reducer: false, after: step.after }];
  const declared = new Map(step.run.graph.keys.map(({ name, reducer }) => [name, reducer]));
  const keys = new Set([...declared.keys(), ...entriesOf(step.after).map(([key]) => key)]);
  return [...keys].map((key) => {
    const [before, after] = [fieldOf(step.before, key), fieldOf(step.after, key)];
    const present = before === undefined ? "added" : sameValue(before, after) ? "kept" : "changed";
    const kind = after === undefined ? (before === undefined ? "unset" : "removed") : present;
    return { key, kind, before, after, reducer: declared.get(key) ?? false };
  });
}
