import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import { displayName } from "../../trace/names.ts";
import { edgeId } from "../../trace/taken-edges.ts";
import type { DiagramEdge, DiagramNode } from "./diagram.ts";
import type { Progress } from "./progress.ts";

/** In words, all that the picture shows of a node. */
export function describeNode(node: DiagramNode, progress: Progress, lang: Language): string {
  const text = graphText[lang];
  const { state, visits, tasks, waitsFor } = progress.node(node.name);
  const parts = [
    displayName(node.name),
    text.states[state],
    waitsFor.length > 0 && text.waitsFor(waitsFor),
    visits > 1 && text.visits(visits),
    tasks.length > 1 && text.tasks(tasks.length),
    node.deferred && text.deferred,
    node.subgraph && text.subgraph,
    node.openRouter && text.openRouter,
  ];
  return parts.filter(Boolean).join(text.separator);
}

export function describeEdge(edge: DiagramEdge, progress: Progress, lang: Language): string {
  const text = graphText[lang];
  const returned = edge.labels.length > 1 ? progress.returned(edgeId(edge)) : [];
  const parts = [
    text.leadsTo(displayName(edge.to)),
    text.kinds[edge.kind],
    ...edge.labels.map((label) => (returned.includes(label) ? text.returned(label) : label)),
    text.edgeStates[progress.edge(edgeId(edge))],
  ];
  return parts.filter(Boolean).join(text.separator);
}
