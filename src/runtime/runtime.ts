import type { Program } from "../engine/program.ts";
import type { Request } from "../engine/request.ts";
import type { TraceEvent } from "../trace/events.ts";

/** The runtimes that a TypeScript program can be sent to. */
export type RuntimeId = "builtin" | "webcontainer";
export type AnyRuntimeId = RuntimeId | "python";

/** Receives validated events, in order. */
export type Listener = (events: readonly TraceEvent[]) => void;

/** Where a program runs. */
export interface Runtime {
  readonly id: AnyRuntimeId;
  /** Starts loading, so that the first Run is quick. A failure shows when a program is started. */
  warmUp(): void;
  /**
   * Runs a program, waiting for the runtime to load if need be. It never throws or calls the
   * listener before it returns: whatever happens, the listener's last event is one `exit`.
   */
  start(program: Program, listener: Listener): Execution;
}

/** A started program. It stays alive after it finishes, to take requests. */
export interface Execution {
  /** Whether it is idle and can still take a request. */
  readonly ready: boolean;
  /** Adds runs to the same trace, followed by another `exit`. Ignored unless `ready`. */
  request(request: Request): void;
  /** Ends it for good. If it was busy, the listener gets a `stopped` exit at once. */
  stop(): void;
}
