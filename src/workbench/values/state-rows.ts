import { changesOf, type Change } from "../../trace/changes.ts";
import type { Step } from "../../trace/model.ts";

export interface StateRow extends Partial<Pick<Change, "before" | "after">> {
  readonly key: string;
  readonly kind: Change["kind"] | "unset";
  readonly reducer: boolean;
}

/** Declared keys come first and in their own order, so that rows hold still from step to step. */
export function stateRows(step: Step): StateRow[] {
  const rows = new Map<string, StateRow>(
    step.run.graph.keys.map(({ name, reducer }) => [name, { key: name, kind: "unset", reducer }]),
  );
  for (const change of changesOf(step)) {
    rows.set(change.key, { ...change, reducer: rows.get(change.key)?.reducer ?? false });
  }
  return [...rows.values()];
}
