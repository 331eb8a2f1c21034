/**
 * An exercise's checks. They are plain data about a trace, so they never see source text, and can
 * grade a program in any language.
 */
import type { GraphEdge } from "../events.ts";
import type { FindingId } from "../findings/finding.ts";
import type { Value } from "../value.ts";
import type { Pattern } from "./pattern.ts";

export interface Check {
  /** What it establishes, as the learner sees it in the list. */
  readonly title: { readonly en: string; readonly zh: string };
  /** What to do with the exported `graph`. With no script, the program's own runs are judged. */
  readonly script?: readonly Action[];
  readonly expect: readonly Expectation[];
}

/** Each makes one run. */
export type Action =
  /** Threads belong to their check. Unless one is named, all its actions share one. */
  | {
      readonly invoke: Value;
      readonly thread?: string;
      readonly recursionLimit?: number;
      readonly context?: Value;
    }
  /** Answers the last run's interrupts, in the order of its tasks. None passes a breakpoint. */
  | { readonly resume: readonly Value[] };

/** A step: the one in which `node` runs for the nth time. The run's last step if no node is named. */
interface At {
  readonly node?: string;
  readonly visit?: number;
}

/** `run` counts the check's runs from 1, and is the last one unless given. */
export type Expectation = { readonly run?: number } & (
  | /** The nodes of each step, as in "a > b, c > d". */ { readonly path: string }
    /** "finished", "paused" or an error's name. A run must finish unless its check says otherwise. */
  | { readonly outcome: string }
  /** Keys of a step's snapshot; other keys may hold anything. */
  | (At & { readonly state: Readonly<Record<string, Pattern>> })
  /** All that a node wrote, or all that it was given. A list when it has several tasks in the step. */
  | (At & { readonly node: string; readonly update: Pattern })
  | (At & { readonly node: string; readonly input: Pattern })
  /** Where a node sent the run, and by which means. */
  | (At & { readonly node: string; readonly via: "router" | "goto" | "send"; readonly to: Pattern })
  /** How many of a node's attempts were retried. */
  | (At & { readonly node: string; readonly retries: number })
  /** The paths of the subgraph runs inside a node. */
  | (At & { readonly node: string; readonly subgraphs: readonly string[] })
  /** How many tasks of each node ran; a reused one did not. */
  | { readonly visits: Readonly<Record<string, number>> }
  /** What the caller got back, which an output schema may have trimmed. */
  | { readonly result: Pattern }
  /** The payloads of the interrupts, in the order of the tasks. */
  | { readonly interrupts: Pattern }
  /** What nodes wrote to the custom stream. */
  | { readonly custom: Pattern }
  /** How the run was called. */
  | {
      readonly call: Partial<
        Record<"input" | "thread" | "recursionLimit" | "streamModes" | "resumed", Pattern>
      >;
    }
  /** An edge that the graph has, or with `absent` lacks. */
  | {
      readonly edge: Pick<GraphEdge, "from" | "to"> & Partial<Pick<GraphEdge, "kind">>;
      readonly absent?: true;
    }
  /** A kind of finding that none of the check's runs may raise, even as a note or in a subgraph. */
  | { readonly noFinding: FindingId }
  /** How many runs there are. */
  | { readonly runs: number }
  /** The lines that the program printed before any script began. */
  | { readonly printed: Pattern }
);
