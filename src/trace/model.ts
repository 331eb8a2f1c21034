/**
 * A trace as the views read it. Values are rebuilt from patches when read, so keeping them for
 * every step of a long run costs state times steps: read them, use them and let them go.
 */
import type {
  Ending,
  EventOf,
  Graph,
  Interrupt,
  Outcome,
  RecordedError,
  TraceEvent,
  Trigger,
} from "./events.ts";
import type { Fields, Value } from "./value.ts";

/** All that was recorded of one execution of a program. */
export interface Trace {
  /** What it was folded from. */
  readonly events: readonly TraceEvent[];
  readonly graphs: readonly Graph[];
  /** The program's own runs. A subgraph's are found under the task that ran it. */
  readonly runs: readonly Run[];
  readonly console: readonly ConsoleLine[];
  readonly droppedLines: number;
  /** Absent while the program is running. */
  readonly ending?: Ending;
}

export interface ConsoleLine {
  readonly stream: "stdout" | "stderr";
  readonly text: string;
}

/** One `invoke` or `stream` call. */
export interface Run {
  readonly id: number;
  readonly graph: Graph;
  readonly parent?: Task;
  readonly namespace: readonly string[];
  readonly input: Value;
  readonly thread?: string;
  /** The earlier checkpoint that it was pointed at, directly or through `updateState`. */
  readonly from?: string;
  readonly recursionLimit: number;
  readonly streamModes: readonly string[];
  readonly configKeys: readonly string[];
  /** Whether it continued from a checkpoint instead of entering at START. */
  readonly resumed: boolean;
  /** The step that saved that checkpoint. Absent if `updateState` did. */
  readonly restoredFrom?: Step;
  /** The first is the input snapshot. Empty if the input was refused. */
  readonly steps: readonly Step[];
  /** Absent while it runs, and for ever if the program ended first. */
  readonly outcome?: Outcome;
}

/** One superstep. */
export interface Step {
  readonly run: Run;
  readonly index: number;
  /** The engine's count, which goes on across the runs of a thread. Absent for a restored snapshot. */
  readonly number?: number;
  /** The input snapshot has the one task START; none when restored, or for an entrypoint. */
  readonly tasks: readonly Task[];
  /** The sorted names of the nodes that ran, one for each task, START left out. */
  readonly nodes: readonly string[];
  readonly before: Value;
  /** The snapshot. The same as `before` until the step is committed. */
  readonly after: Value;
  readonly committed: boolean;
  /** The tasks in the order their writes were merged. */
  readonly merged: readonly Task[];
  readonly checkpoint?: string;
  readonly waiting: Readonly<NonNullable<EventOf<"commit">["waiting"]>>;
  readonly mutatedByReducer: readonly string[];
  readonly chunks: readonly Chunk[];
}

/** One node's execution in a step. */
export interface Task {
  readonly step: Step;
  readonly index: number;
  readonly node: string;
  /** Which of the run's steps with this node it is in, from 1. */
  readonly visit: number;
  readonly trigger: Trigger;
  readonly status: "running" | EventOf<"result">["status"];
  readonly input: Value;
  /** In order. A key appears twice if two Commands wrote it. */
  readonly writes: readonly (readonly [key: string, value: Value])[];
  /** The writes as one object. */
  readonly update: Fields;
  /** Undefined if the node never returned. */
  readonly returned: Value | undefined;
  readonly routes: readonly Route[];
  /** The errors of the attempts that were retried. */
  readonly retries: readonly RecordedError[];
  readonly mutated: readonly string[];
  readonly echoed: readonly string[];
  readonly printed?: string;
  readonly asked: number;
  readonly answers: readonly Value[];
  readonly interrupts: readonly Interrupt[];
  readonly error?: RecordedError;
  readonly subgraphRuns: readonly Run[];
}

/** A router's answer or, with no `router`, a Command's goto. */
export interface Route {
  readonly router?: string;
  /** What the router returned, Sends left out. */
  readonly labels: readonly string[];
  readonly to: readonly Destination[];
}

export interface Destination {
  readonly node: string;
  readonly send: boolean;
  readonly payload: Value | undefined;
}

export interface Chunk {
  readonly mode: EventOf<"chunk">["mode"];
  readonly value: Value;
}
