import type { JSX } from "preact";
import { explorerText } from "../../../i18n/graph-explorer.ts";
import { graphText } from "../../../i18n/graph.ts";
import type { Language } from "../../../i18n/language.ts";
import { formatValue } from "../../../trace/format-value.ts";
import type { Run, Task } from "../../../trace/model.ts";
import { displayName } from "../../../trace/names.ts";
import { notationOf } from "../../../trace/python.ts";
import { Capped } from "../../controls/Capped.tsx";
import type { DiagramNode } from "../diagram.ts";

const PAYLOAD_LENGTH = 160;

interface Props {
  node: DiagramNode;
  /** Those of its latest visit. */
  tasks: readonly Task[];
  waitsFor: readonly string[];
  codeIsMissing: boolean;
  lang: Language;
  onOpen: (run?: Run) => void;
}

/** What the picture has no room to say of the selected node, if there is anything. */
export function NodeDetails({
  node,
  tasks,
  waitsFor,
  codeIsMissing,
  lang,
  onOpen,
}: Props): JSX.Element | null {
  const text = explorerText[lang];
  const [first] = tasks;
  const listsTasks =
    first && (tasks.length > 1 || first.trigger.kind === "send" || first.subgraphRuns.length > 1);
  if (!listsTasks && !node.subgraph && waitsFor.length === 0 && !codeIsMissing) return null;
  const opener = (label: string, run?: Run): JSX.Element => (
    <button type="button" class="button" onClick={() => onOpen(run)}>
      {label}
    </button>
  );

  return (
    <div class="graph-details" role="group" aria-label={text.details} tabIndex={0}>
      <p>
        <code>{displayName(node.name)}</code>
        {listsTasks && <span>{text.tasksIn(tasks.length, first.step.index)}</span>}
        {listsTasks && tally(tasks, lang).map((part) => <span>{part}</span>)}
        {waitsFor.length > 0 && <span>{graphText[lang].waitsFor(waitsFor)}</span>}
        {codeIsMissing && <span>{text.noCode}</span>}
        {node.subgraph && !listsTasks && opener(text.lookInside)}
      </p>
      {listsTasks && (
        <Capped items={tasks} lang={lang}>
          {({ index, trigger, status, input, subgraphRuns }) => (
            <p key={index} class="graph-task" data-outcome={status}>
              {trigger.kind === "send" && <span>Send {trigger.index + 1}</span>}
              <b>{text.statuses[status]}</b>
              <code>{formatValue(input, PAYLOAD_LENGTH, notationOf(first.step.run.graph))}</code>
              <Capped items={subgraphRuns} lang={lang}>
                {(run) => opener(text.lookInside, run)}
              </Capped>
            </p>
          )}
        </Capped>
      )}
    </div>
  );
}

/** Counts the tasks that are not done, which the capped list might hide. */
function tally(tasks: readonly Task[], lang: Language): string[] {
  const { statuses, tallied } = explorerText[lang];
  return (["failed", "paused", "running"] as const).flatMap((status) => {
    const count = tasks.filter((task) => task.status === status).length;
    return count > 0 ? tallied(count, statuses[status]) : [];
  });
}
