import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import type { Topic } from "../topics.ts";
import type { Address } from "./address.ts";
import { Dice } from "./dice.ts";
import { drawPlan } from "./draw-plan.ts";
import { ledgerKey } from "./ledger-code.ts";
import { programCode } from "./program-code.ts";
import { variantsOf, type Change } from "./variants.ts";

/** A generated program before anything has run. It holds no answer. */
export interface Drill {
  /** Its level and seed, as one word. */
  readonly name: string;
  readonly topic: Topic;
  readonly code: string;
  /** The state key that the program prints. */
  readonly key: string;
  readonly variants: readonly { readonly change: Change; readonly code: string }[];
}

export function drillAt({ level, seed }: Address): Drill {
  const name = `${level}-${seed}`;
  const { plan, topic } = drawPlan(level, new Dice(name));
  return {
    name,
    topic,
    code: programCode(plan),
    key: ledgerKey(plan),
    variants: variantsOf(plan).map(({ change, plan }) => ({ change, code: programCode(plan) })),
  };
}

/** One program that runs each script in turn, and prints the name of any error that ends one. */
export function inTurn(scripts: readonly string[]): Program {
  const files = scripts.map((code, index) => [`script-${index}.ts`, code] as const);
  const imports = files.map(
    ([file]) => `await import("./${file}").catch((error) => console.log(error.name));`,
  );
  return { [ENTRY_FILE]: imports.join("\n"), ...Object.fromEntries(files) };
}
