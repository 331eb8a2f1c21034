import type { TraceEvent } from "./events.ts";

export const TRACE_VERSION = 1;

/** A trace as it is stored or shipped with a page. */
export interface Recording {
  readonly format: "superstep-trace";
  readonly version: typeof TRACE_VERSION;
  readonly events: readonly TraceEvent[];
}

export function recordingOf(events: readonly TraceEvent[]): Recording {
  return { format: "superstep-trace", version: TRACE_VERSION, events };
}

/** For a program that has not been run yet. */
export const NO_RECORDING = recordingOf([{ type: "exit", ending: { kind: "finished" } }]);
