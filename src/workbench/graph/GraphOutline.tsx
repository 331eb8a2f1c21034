import type { JSX } from "preact";
import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import { edgeId } from "../../trace/taken-edges.ts";
import { displayName, type Diagram, type DiagramEdge, type DiagramNode } from "./diagram.ts";
import type { Progress } from "./progress.ts";

interface Props {
  diagram: Diagram;
  progress: Progress;
  lang: Language;
}

/** All that the picture shows, as a list for screen readers. */
export function GraphOutline({ diagram, progress, lang }: Props): JSX.Element {
  const text = graphText[lang];
  const sentence = (parts: readonly (string | false | undefined)[]): string =>
    parts.filter(Boolean).join(text.separator);

  function describeNode({ name, deferred, subgraph, openRouter }: DiagramNode): string {
    const { state, visits, tasks } = progress.node(name);
    return sentence([
      displayName(name),
      text.states[state],
      visits > 1 && text.visits(visits),
      tasks > 1 && text.tasks(tasks),
      deferred && text.deferred,
      subgraph && text.subgraph,
      openRouter && text.openRouter,
    ]);
  }

  function describeEdge(edge: DiagramEdge): string {
    return sentence([
      text.leadsTo(displayName(edge.to)),
      text.kinds[edge.kind],
      ...edge.labels,
      text.edgeStates[progress.edge(edgeId(edge))],
    ]);
  }

  return (
    <ul class="visually-hidden" aria-label={text.nodes}>
      {diagram.nodes.map((node) => {
        const leaving = diagram.edges.filter(({ from }) => from === node.name);
        return (
          <li key={node.name}>
            {describeNode(node)}
            {leaving.length > 0 && (
              <ul>
                {leaving.map((edge) => (
                  <li>{describeEdge(edge)}</li>
                ))}
              </ul>
            )}
          </li>
        );
      })}
    </ul>
  );
}
