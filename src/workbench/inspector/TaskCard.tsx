import type { ComponentChildren, JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { whyText } from "../../i18n/why.ts";
import type { ReasonGroup } from "../../trace/explain/reasons.ts";
import type { RecordedError } from "../../trace/events.ts";
import type { Task } from "../../trace/model.ts";
import { displayName } from "../../trace/names.ts";
import { sameValue, type Value } from "../../trace/value.ts";
import { clipText } from "../clip-text.ts";
import { Disclosure } from "../controls/Disclosure.tsx";
import { Sentence } from "../controls/Sentence.tsx";
import type { Cursor } from "../stores/cursor.ts";
import { ValueView } from "../values/ValueView.tsx";
import { RouteView } from "./RouteView.tsx";
import { reasonSentence } from "./why-sentences.ts";
import "./TaskCard.css";

interface Props {
  task: Task;
  /** Why it ran, unless the pane has said so already. */
  why?: ReasonGroup;
  cursor: Cursor;
  lang: Language;
}

const row = (label: string, content: ComponentChildren): JSX.Element => (
  <>
    <dt>{label}</dt>
    <dd>{content}</dd>
  </>
);

const errorText = ({ name, message }: RecordedError, lang: Language): JSX.Element => (
  <span class="task-error">
    {name}: {clipText(message.trim(), lang)}
  </span>
);

export function TaskCard({ task, why, cursor, lang }: Props): JSX.Element {
  const { task: text, statuses } = inspectorText[lang];
  const show = (value: Value): JSX.Element => <ValueView value={value} lang={lang} />;
  const { input, status, returned, writes } = task;
  const labels = whyText[lang];
  const isFunction = task.trigger.kind === "call" || task.step.run.graph.kind === "functional";
  const hasReturned = status === "done" || status === "reused";
  const isSnapshot = !isFunction && task.step.index > 0 && sameValue(input, task.step.before);

  return (
    <div class="task-card" data-task={task.node} data-status={status}>
      <p>
        <code>{displayName(task.node)}</code>
        {task.trigger.kind === "send" && <span>Send {task.trigger.index + 1}</span>}
        <span class="task-status">{statuses[status]}</span>
      </p>
      <dl>
        {why && row(labels.why, <Sentence text={reasonSentence(why, lang)} />)}
        {row(
          isFunction ? labels.argumentsLabel : text.input,
          isSnapshot ? (
            <Disclosure summary={text.wholeState}>{show(input)}</Disclosure>
          ) : (
            show(input)
          ),
        )}
        {task.retries.map((error, index) => row(text.retry(index + 1), errorText(error, lang)))}
        {task.answers.map((answer) => row(text.answer, show(answer)))}
        {isFunction && returned !== undefined && row(labels.result, show(returned))}
        {/* The snapshot above has the values, so the card names only the keys. */}
        {!isFunction &&
          writes.length > 0 &&
          row(
            text.update,
            <Disclosure summary={writes.map(([key]) => key).join(", ")}>
              {show(task.update)}
            </Disclosure>,
          )}
        {!isFunction &&
          writes.length === 0 &&
          hasReturned &&
          row(text.update, <span class="task-aside">{text.noUpdate}</span>)}
        {task.routes.map((route) =>
          row(
            route.router === undefined ? "goto" : text.route,
            <RouteView route={route} lang={lang} />,
          ),
        )}
        {task.interrupts.map(({ value }) => row("interrupt", show(value)))}
        {task.error && row(text.error, errorText(task.error, lang))}
        {task.subgraphRuns.map((run) =>
          row(
            text.subgraph,
            <button type="button" class="button" onClick={() => cursor.select(run, 0)}>
              {text.openSubgraph}
            </button>,
          ),
        )}
      </dl>
    </div>
  );
}
