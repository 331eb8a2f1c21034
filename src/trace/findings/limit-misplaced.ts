import type { Run } from "../model.ts";
import { START } from "../names.ts";
import { isPythonGraph } from "../python.ts";
import { entriesOf } from "../value.ts";
import { placeIn, type Evidence, type Finding } from "./finding.ts";
import { hasKey } from "./reading.ts";

type Setting = Omit<Evidence["limit-misplaced"], "limit">;

export const LIMIT_KEY = /^recursion[_-]?limit$/i;
const DEFAULT_LIMITS = { typescript: 25, python: 10_007 };
const NESTED = "configurable.";

/** A recursion limit put where the engine does not look. */
export function* limitMisplaced(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    const setting = settingsOf(run).find(({ key }) => LIMIT_KEY.test(key));
    if (!setting) continue;
    const { outcome, recursionLimit: limit, steps } = run;
    const reached = outcome?.kind === "failed" && outcome.error.name === "GraphRecursionError";
    const byDefault = DEFAULT_LIMITS[isPythonGraph(run.graph) ? "python" : "typescript"];
    yield {
      id: "limit-misplaced",
      // A program that also sets the real limit may be passing a copy to its nodes.
      severity: reached || limit === byDefault ? "warning" : "note",
      ...placeIn(run, steps.at(reached ? -1 : 0), START),
      evidence: { ...setting, limit },
    };
  }
}

function settingsOf({ configKeys, graph, input, parent }: Run): Setting[] {
  const inputKeys = parent || graph.kind !== "state" ? [] : entriesOf(input).map(([key]) => key);
  return [
    ...configKeys.map((key): Setting =>
      key.startsWith(NESTED)
        ? { key: key.slice(NESTED.length), place: "configurable" }
        : { key, place: "config" },
    ),
    ...(graph.compileKeys ?? []).map((key): Setting => ({ key, place: "compile" })),
    ...inputKeys.flatMap((key): Setting[] => (hasKey(graph, key) ? [] : [{ key, place: "input" }])),
  ];
}
