import * as z from "zod/mini";
import type { Request } from "../engine/request.ts";
import { traceEvent, type Ending, type TraceEvent } from "../trace/events.ts";
import { LIMITS } from "../trace/limits.ts";
import { START } from "../trace/names.ts";
import type { Execution, Listener } from "./runtime.ts";

const batchSchema = z.array(traceEvent);
const encoder = new TextEncoder();

function parseBatch(batch: string): TraceEvent[] | undefined {
  try {
    return batchSchema.parse(JSON.parse(batch));
  } catch {
    return undefined;
  }
}

/** A run's input snapshot is no step of the learner's, so it does not count toward the limit. */
export function countsAsStep(event: TraceEvent): boolean {
  return event.type === "step" && event.tasks.some(({ node }) => node !== START);
}

/**
 * Stands between a running program and the page, for every runtime. A program can forge its events,
 * so they are validated, and the limits kept, on this side.
 */
export class Supervisor {
  #state: "busy" | "idle" | "over" = "busy";
  readonly #listener: Listener;
  readonly #kill: () => void;
  #clock?: ReturnType<typeof setTimeout>;
  #bytes = 0;
  #steps = 0;

  /** `kill` is called once, when the program must go. */
  constructor(listener: Listener, kill: () => void) {
    this.#listener = listener;
    this.#kill = kill;
  }

  /** The execution of a program that is not to start at all. */
  static refuse(ending: Ending, listener: Listener): Execution {
    const supervisor = new Supervisor(listener, () => undefined);
    queueMicrotask(() => supervisor.end(ending));
    return supervisor.execution(() => undefined);
  }

  get state(): "busy" | "idle" | "over" {
    return this.#state;
  }

  /** The page's handle on the program. `deliver` passes a request on to it. */
  execution(deliver: (request: Request) => void): Execution {
    const isIdle = (): boolean => this.#state === "idle";
    return {
      get ready(): boolean {
        return isIdle();
      },
      request: (request) => {
        if (!isIdle()) return;
        this.begin();
        deliver(request);
      },
      stop: () => this.end({ kind: "stopped" }),
    };
  }

  /** Call as the program, or a request, starts: loading and pauses are not running time. */
  begin(): void {
    if (this.#state === "over") return;
    this.#state = "busy";
    const timeOut = (): void => this.end({ kind: "limit", limit: "runningMs" });
    this.#clock = setTimeout(timeOut, LIMITS.runningMs);
  }

  receive(batch: unknown): void {
    if (this.#state !== "busy") return;
    if (typeof batch !== "string") return this.end({ kind: "broken", cause: "protocol" });
    this.#bytes += batch.length > LIMITS.traceBytes ? batch.length : encoder.encode(batch).length;
    if (this.#bytes > LIMITS.traceBytes) return this.end({ kind: "limit", limit: "traceBytes" });
    const events = parseBatch(batch);
    if (!events) return this.end({ kind: "broken", cause: "protocol" });

    const last = events.findIndex(
      (event) => event.type === "exit" || this.#isOneStepTooMany(event),
    );
    const before = last < 0 ? events : events.slice(0, last);
    const final = events[last];
    if (!final) return this.#listener(before);
    if (final.type !== "exit") return this.end({ kind: "limit", limit: "traceSteps" }, before);
    const survives = final.ending.kind === "finished" || final.ending.kind === "failed";
    if (!survives) return this.end(final.ending, before);
    clearTimeout(this.#clock);
    this.#state = "idle";
    this.#listener([...before, final]);
  }

  /** Ends the program for good. The listener hears of it only if it is waiting for an exit. */
  end(ending: Ending, lastEvents: readonly TraceEvent[] = []): void {
    if (this.#state === "over") return;
    const wasBusy = this.#state === "busy";
    this.#state = "over";
    clearTimeout(this.#clock);
    this.#kill();
    if (wasBusy) this.#listener([...lastEvents, { type: "exit", ending }]);
  }

  #isOneStepTooMany(event: TraceEvent): boolean {
    return countsAsStep(event) && ++this.#steps > LIMITS.traceSteps;
  }
}
