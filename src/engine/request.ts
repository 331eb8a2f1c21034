import type { Value } from "../trace/value.ts";

/** A task of the step that a fork edits. `goto` repeats its Command's: node names and Sends. */
export interface Writer {
  readonly node: string;
  readonly goto: readonly Value[];
}

/** What the page may ask of a program that has finished. */
export type Request =
  /** Runs a graph, named by its id or by its export from the entry file. */
  | {
      readonly kind: "invoke";
      readonly graph: number | string;
      readonly input: Value;
      /** A graph with a checkpointer gets a new thread unless one is named. */
      readonly thread?: string;
      readonly recursionLimit?: number;
      readonly context?: Value;
      /** The run whose context it gets if none is given; by default the graph's first. */
      readonly like?: number;
    }
  /** Continues a paused run, with an answer for each interrupt id; none after a breakpoint. */
  | {
      readonly kind: "resume";
      readonly run: number;
      readonly answers: Readonly<Record<string, Value>>;
    }
  /** Replays a run's thread from a checkpoint, after writing `update` there if one is given. */
  | {
      readonly kind: "fork";
      readonly run: number;
      readonly checkpoint: string;
      readonly update?: Value;
      /** The update counts as theirs, so their edges and routers decide what runs next. */
      readonly writers?: readonly Writer[];
    };
