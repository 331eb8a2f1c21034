import { inspectorText } from "../i18n/inspector.ts";
import type { Language } from "../i18n/language.ts";
import type { Step } from "../trace/model.ts";
import { displayName } from "../trace/names.ts";

/** Each node once, with a count if it has several tasks. */
export function countedNodes(nodes: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const node of nodes) counts.set(node, (counts.get(node) ?? 0) + 1);
  return [...counts].map(([node, n]) => displayName(node) + (n > 1 ? ` ×${n}` : ""));
}

export function nodesLabel(nodes: readonly string[]): string {
  return countedNodes(nodes).join(", ");
}

export function stepLabel(step: Step, lang: Language): string {
  const { input, restored } = inspectorText[lang];
  return nodesLabel(step.nodes) || (step.run.resumed && step.tasks.length === 0 ? restored : input);
}
