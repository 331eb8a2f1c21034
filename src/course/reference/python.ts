import recorded from "../../../content/reference/python/recorded.json";
import type { MistakeKind } from "../../workbench/reference-url.ts";
import { ContentError } from "../content-error.ts";

/** What a probe in `content/reference/python` did when `record.py` last ran it. */
export interface Observation {
  readonly returned?: string;
  readonly raised?: string;
  readonly logged?: string;
}

export const PYTHON_LANGGRAPH: string = recorded.langgraph;

export function inPython(group: MistakeKind | "differences", id: string): Observation {
  const probes: Readonly<Record<string, Observation>> = recorded[group];
  const observation = probes[id];
  if (observation) return observation;
  throw new ContentError(
    `content/reference/python/${group}.py`,
    `nothing is recorded for "${id}"; add its probe and run record.py`,
  );
}
