import type { Request } from "../engine/request.ts";
import type { TraceEvent } from "../trace/events.ts";
import { TraceFolder } from "../trace/fold.ts";
import type { Trace } from "../trace/model.ts";
import type { Execution, Listener } from "./runtime.ts";

/** A request, or a way to make one from the trace so far, which holds the ids it needs. */
export type ScriptedRequest = Request | ((trace: Trace) => Request);

/** Starts a program, sends it each request in turn, and ends it. */
export function runToEnd(
  start: (listener: Listener) => Execution,
  requests: readonly ScriptedRequest[] = [],
): Promise<TraceEvent[]> {
  const folder = new TraceFolder();
  const remaining = [...requests];
  return new Promise((resolve, reject) => {
    const execution = start((events) => {
      const trace = folder.add(events);
      if (!trace.ending) return;
      const next = execution.ready ? remaining.shift() : undefined;
      try {
        if (next) return execution.request(typeof next === "function" ? next(trace) : next);
        resolve(folder.events);
      } catch (error) {
        reject(error);
      }
      execution.stop();
    });
  });
}
