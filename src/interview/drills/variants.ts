/** A variant is the program that a learner with one misconception believes they are reading. */
import type { Ledger, Plan, Stage } from "./plan.ts";

export type Change =
  | "other-route"
  | "both-routes"
  | "no-fixed-edge"
  | "join-waits"
  | "join-does-not-wait"
  | "in-a-row"
  | "one-more-round"
  | "one-round-fewer"
  | "one-send"
  | "unique-sends"
  | "sends-on"
  | "adding-reducer"
  | "replacing-reducer"
  | "no-reducer"
  | "no-echo"
  | "no-opening"
  | "higher-limit"
  | "lower-limit"
  | "no-limit";

export interface Variant {
  readonly change: Change;
  readonly plan: Plan;
}

type Changes<Changed> = Partial<Record<Change, Changed | false>>;

/** The likeliest mistakes come first. Some variants behave as the drill does: running them tells. */
export function variantsOf(plan: Plan): Variant[] {
  const { ledger, recursionLimit: limit } = plan;
  const withLedger = (part: Partial<Ledger>): Plan => ({ ...plan, ledger: { ...ledger, ...part } });
  const ofStages = plan.stages.map((stage, index) =>
    entriesOf(stageChanges(stage, plan)).map(([change, changed]) => ({
      change,
      plan: { ...plan, stages: plan.stages.with(index, changed) },
    })),
  );
  const listed = (changes: Changes<Plan>): Variant[] =>
    entriesOf(changes).map(([change, plan]) => ({ change, plan }));

  return [
    ...listed({
      "no-echo": ledger.echo && withLedger({ echo: false }),
      "adding-reducer": ledger.reducer !== "adds" && withLedger({ reducer: "adds" }),
      "replacing-reducer": ledger.reducer === "none" && withLedger({ reducer: "replaces" }),
      "no-reducer": ledger.reducer === "replaces" && withLedger({ reducer: "none" }),
      "higher-limit": limit !== undefined && { ...plan, recursionLimit: limit + 1 },
      "lower-limit": limit !== undefined && { ...plan, recursionLimit: Math.max(limit - 2, 1) },
      "no-limit": limit !== undefined && { ...plan, recursionLimit: undefined },
    }),
    ...ofStages.flatMap((variants) => variants.slice(0, 1)),
    ...ofStages.flatMap((variants) => variants.slice(1)),
    ...listed({
      "no-opening": ledger.type === "sum" && ledger.opening > 0 && withLedger({ opening: 0 }),
      "no-reducer": ledger.reducer === "adds" && withLedger({ reducer: "none" }),
    }),
  ];
}

function stageChanges(stage: Stage, { story }: Plan): Changes<Stage> {
  switch (stage.kind) {
    case "branch": {
      const { threshold } = story.branch;
      const value = stage.value > threshold ? threshold : threshold + 1;
      return {
        "no-fixed-edge": stage.fixed === "beside" && { ...stage, fixed: "none" },
        "other-route": { ...stage, value },
        "both-routes": { ...stage, fixed: "both" },
      };
    }
    case "fork":
      return {
        "join-waits": stage.join === "edges" && { ...stage, join: "list" },
        "join-does-not-wait": stage.join !== "edges" && { ...stage, join: "edges" },
        "in-a-row": { ...stage, join: "edges", inARow: true },
      };
    case "loop":
      return {
        "one-more-round": { ...stage, bound: stage.bound + 1 },
        "one-round-fewer": { ...stage, bound: stage.bound - 1 },
      };
    case "sends":
      return {
        "sends-on": { ...stage, sendsOn: true },
        "unique-sends": { ...stage, items: [...new Set(stage.items)] },
        "one-send": { ...stage, items: stage.items.slice(0, 1) },
      };
  }
}

function entriesOf<Changed>(changes: Changes<Changed>): [Change, Changed][] {
  return Object.entries(changes).filter(([, changed]) => changed) as [Change, Changed][];
}
