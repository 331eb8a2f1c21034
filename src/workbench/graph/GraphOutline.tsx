import type { JSX } from "preact";
import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import { describeEdge, describeNode } from "./describe.ts";
import type { Diagram } from "./diagram.ts";
import type { Progress } from "./progress.ts";

interface Props {
  diagram: Diagram;
  progress: Progress;
  lang: Language;
}

/** All that the picture shows, as a list for screen readers. */
export function GraphOutline({ diagram, progress, lang }: Props): JSX.Element {
  return (
    <ul class="visually-hidden" aria-label={graphText[lang].nodes}>
      {diagram.nodes.map((node) => {
        const leaving = diagram.edges.filter(({ from }) => from === node.name);
        return (
          <li key={node.name}>
            {describeNode(node, progress, lang)}
            {leaving.length > 0 && (
              <ul>
                {leaving.map((edge) => (
                  <li>{describeEdge(edge, progress, lang)}</li>
                ))}
              </ul>
            )}
          </li>
        );
      })}
    </ul>
  );
}
