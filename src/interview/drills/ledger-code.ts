import type { Plan } from "./plan.ts";

export const quoted = (text: string): string => JSON.stringify(text);
export const listOf = (texts: readonly string[]): string => `[${texts.map(quoted).join(", ")}]`;

export function ledgerKey({ story, ledger }: Plan): string {
  return story[ledger.type];
}

export function ledgerField(plan: Plan): string {
  const { type, reducer } = plan.ledger;
  const schema = type === "sum" ? "z.number().default(0)" : "z.array(z.string()).default([])";
  if (reducer === "none") return `${ledgerKey(plan)}: ${schema}`;
  const added = type === "sum" ? "current + update" : "[...current, ...update]";
  const arrow = reducer === "adds" ? `(current, update) => ${added}` : "(_, update) => update";
  return `${ledgerKey(plan)}: new ReducedValue(${schema}, {\n    reducer: ${arrow},\n  })`;
}

/** A node's write, as a property. In a list it leaves `entry`, by default its name's last word. */
export function ledgerWrite(plan: Plan, node: string, entry = lastWord(node)): string {
  const { type, amounts } = plan.ledger;
  return `${ledgerKey(plan)}: ${type === "sum" ? amounts[node] : `[${entry}]`}`;
}

/** The line that adds a node which does nothing but write the ledger. */
export function plainNode(plan: Plan, node: string, options = ""): string {
  const { type, amounts, echo } = plan.ledger;
  const key = ledgerKey(plan);
  const added = (action: string): string => `.addNode(${quoted(node)}, ${action}${options})`;
  if (amounts[node] === undefined) return added("() => ({})");
  if (!echo || node !== plan.story.spine[2]) return added(`() => ({ ${ledgerWrite(plan, node)} })`);
  const whole =
    type === "sum" ? `state.${key} + ${amounts[node]}` : `[...state.${key}, ${lastWord(node)}]`;
  return added(`(state) => ({ ${key}: ${whole} })`);
}

function lastWord(node: string): string {
  return quoted(node.slice(node.lastIndexOf("_") + 1));
}
