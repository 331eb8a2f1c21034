import type { Topic } from "../topics.ts";
import type { Level } from "./address.ts";
import type { Dice } from "./dice.ts";
import type { Ledger, Plan, Stage } from "./plan.ts";
import { STORIES, type Story } from "./stories.ts";

/** What a drill is about, and the parts that make it so. */
interface Recipe {
  readonly topic: Topic;
  readonly kinds: readonly Stage["kind"][];
  /** Whether its stages may hold a trap. */
  readonly tricky?: boolean;
  readonly limited?: boolean;
  readonly ledger?: Partial<Ledger>;
}

const TOPIC_OF_KIND = { branch: "edges", fork: "fan-in", loop: "loops", sends: "send" } as const;

export const DRILL_TOPICS: readonly Topic[] = [
  ...Object.values(TOPIC_OF_KIND),
  "reducers",
  "parallel-writes",
];

const RECIPES: Record<Level, (dice: Dice) => Recipe> = {
  1: (dice) =>
    dice.pick<Recipe>([
      { topic: "edges", kinds: ["branch"] },
      { topic: "fan-in", kinds: ["fork"], ledger: { type: "sum" } },
      { topic: "loops", kinds: ["loop"] },
      { topic: "reducers", kinds: [dice.pick(["branch", "loop"])], ledger: { reducer: "none" } },
    ]),
  2: (dice) =>
    dice.pick<Recipe>([
      { topic: "edges", kinds: ["branch"], tricky: true },
      { topic: "fan-in", kinds: ["fork"], tricky: true },
      { topic: "loops", kinds: ["loop"], tricky: true, limited: true },
      { topic: "send", kinds: ["sends"], tricky: true },
      { topic: "reducers", kinds: [dice.pick(["branch", "fork"])], ledger: { echo: true } },
      {
        topic: "parallel-writes",
        kinds: [dice.pick(["fork", "sends"])],
        ledger: { reducer: dice.pick(["none", "none", "replaces"]) },
      },
    ]),
  3: (dice) => {
    const first = dice.pick(["branch", "fork", "fork", "loop", "sends"]);
    const others = (["branch", "fork", "loop", "sends"] as const).filter((kind) => kind !== first);
    const limited = dice.oneIn(3);
    const topic = limited ? "loops" : TOPIC_OF_KIND[first];
    return { topic, kinds: [first, dice.pick(others)], tricky: true, limited };
  },
};

export function drawPlan(level: Level, dice: Dice): { plan: Plan; topic: Topic } {
  const story = dice.pick(STORIES);
  const { topic, kinds, tricky = false, limited, ledger } = RECIPES[level](dice);
  const stages = kinds.map((kind) => drawStage(kind, tricky, story, dice));
  // Near the length of the longest path, so that it is a close call either way.
  const length = stages.reduce((sum, stage) => sum + roughLength(stage) + 1, 1);
  const recursionLimit = limited ? length + dice.between(-1, 2) : undefined;
  const plan = { story, stages, ledger: { ...drawLedger(level, story, dice), ...ledger } };
  return { topic, plan: { ...plan, recursionLimit } };
}

function drawStage(kind: Stage["kind"], tricky: boolean, story: Story, dice: Dice): Stage {
  if (kind === "branch") {
    const value = story.branch.threshold + 10 * dice.between(tricky ? 0 : -2, 3);
    return { kind, value, fixed: tricky && !dice.oneIn(4) ? "beside" : "none" };
  }
  if (kind === "fork") {
    const join = dice.pick(tricky ? ["edges", "edges", "list", "defer"] : ["edges", "list"]);
    return { kind, shape: tricky ? "uneven" : "even", join };
  }
  if (kind === "loop") {
    const test = dice.pick(["<", "<="]);
    return { kind, test, bound: dice.between(2, 3) - Number(test === "<=") };
  }
  const items = dice.shuffle(story.sends.items).slice(0, dice.between(2, 3));
  const repeated = tricky && items.length === 2 && dice.oneIn(2) ? items.slice(0, 1) : [];
  return { kind, items: [...items, ...repeated] };
}

function roughLength(stage: Stage): number {
  if (stage.kind === "loop") return stage.bound + Number(stage.test === "<=");
  return stage.kind === "fork" && stage.shape === "uneven" ? 2 : 1;
}

function drawLedger(level: Level, story: Story, dice: Dice): Ledger {
  const { spine, branch, fork, loop, sends } = story;
  // A longer graph has fewer writers: the drill is not one in arithmetic.
  const [first, middle, last] = spine;
  const groups = [
    level === 3 ? [middle] : [first, last],
    [branch.above, branch.otherwise],
    [fork.long[0], fork.short],
    [loop.node, sends.node],
  ];
  const amounts = groups.flatMap((nodes) => {
    const distinct = dice.shuffle([1, 2, 3, 4, 5]);
    return nodes.map((node, index) => [node, distinct[index] ?? 1] as const);
  });
  return {
    type: dice.pick(["sum", "list"]),
    reducer: "adds",
    opening: dice.pick([0, 10, 20]),
    echo: false,
    amounts: Object.fromEntries(amounts),
  };
}
