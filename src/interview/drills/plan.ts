/** A plan says what a drill's program looks like. What the program does, only the engine says. */
import type { Story } from "./stories.ts";

/** A stretch of the graph between two nodes of the story's spine. */
export type Stage =
  | {
      readonly kind: "branch";
      /** What the input holds in the key that the router reads. */
      readonly value: number;
      /** Fixed edges to the router's targets: beside the router, or to both in its place. */
      readonly fixed: "none" | "beside" | "both";
    }
  | {
      readonly kind: "fork";
      readonly shape: "even" | "uneven";
      readonly join: "edges" | "list" | "defer";
      /** One branch follows the other, so that nothing is left to join. */
      readonly inARow?: boolean;
    }
  | { readonly kind: "loop"; readonly test: "<" | "<="; readonly bound: number }
  | {
      readonly kind: "sends";
      readonly items: readonly string[];
      /** Each task sends to the next node, in place of an edge. */
      readonly sendsOn?: boolean;
    };

/** The one key that most nodes write. */
export interface Ledger {
  readonly type: "sum" | "list";
  readonly reducer: "adds" | "replaces" | "none";
  /** What the input gives a sum. A list starts empty. */
  readonly opening: number;
  /** Whether the last node returns the old value along with its own. */
  readonly echo: boolean;
  /** What each node writes to a sum. A node with none writes nothing, to a sum or a list. */
  readonly amounts: Readonly<Record<string, number>>;
}

export interface Plan {
  readonly story: Story;
  readonly stages: readonly Stage[];
  readonly ledger: Ledger;
  readonly recursionLimit?: number;
}
