import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import type { Route } from "../../trace/model.ts";
import { displayName } from "../../trace/names.ts";
import { Capped } from "../controls/Capped.tsx";
import { Icon } from "../controls/Icon.tsx";
import { nodesLabel } from "../step-label.ts";
import { ValueView } from "../values/ValueView.tsx";

/** Where a router or a goto led: the labels that differ from their nodes, then each Send. */
export function RouteView({ route, lang }: { route: Route; lang: Language }): JSX.Element {
  const nodes = route.to.flatMap(({ node, send }) => (send ? [] : node));
  const sends = route.to.filter(({ send }) => send);
  const labels = route.labels.filter((label) => !nodes.includes(label));

  return (
    <>
      {(nodes.length > 0 || labels.length > 0 || sends.length === 0) && (
        <div class="task-route">
          {labels.length > 0 && (
            <code class="task-route-label">
              {labels.map((label) => JSON.stringify(label)).join(", ")}
            </code>
          )}
          <Icon name="arrow" />
          <code>{nodesLabel(nodes) || inspectorText[lang].task.nowhere}</code>
        </div>
      )}
      <Capped items={sends} lang={lang}>
        {({ node, payload }) => (
          <div class="task-route">
            <code class="task-aside">Send</code>
            <Icon name="arrow" />
            <code>{displayName(node)}</code>
            <ValueView value={payload ?? null} lang={lang} />
          </div>
        )}
      </Capped>
    </>
  );
}
