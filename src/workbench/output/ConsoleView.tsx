import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { LIMITS } from "../../trace/limits.ts";
import type { ConsoleLine } from "../../trace/model.ts";
import { clipText } from "../clip-text.ts";
import type { Desk } from "../stores/desk.ts";

const LONG_LINE = 500;

/** Preact skips a node that it has seen before, so a growing log costs only its new lines. */
const rendered = new WeakMap<ConsoleLine, JSX.Element>();

function renderLine(line: ConsoleLine, lang: Language): JSX.Element {
  const node = rendered.get(line) ?? (
    <div
      data-stream={line.stream}
      class={line.text.length > LONG_LINE ? "console-long" : undefined}
    >
      {clipText(line.text, lang)}
    </div>
  );
  rendered.set(line, node);
  return node;
}

interface Props {
  desk: Desk;
  lang: Language;
  hidden: boolean;
}

export function ConsoleView({ desk, lang, hidden }: Props): JSX.Element {
  const text = workbenchText[lang];
  const { console: lines, droppedLines, ending } = desk.trace.value;
  const log = useRef<HTMLDivElement>(null);
  const recorded = desk.runtime.value === "recorded";

  // It follows new output, unless the learner has scrolled up to read.
  const following = useRef(true);
  const lastTop = useRef(0);
  const onScroll = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget;
    if (scrollTop < lastTop.current) following.current = false;
    if (scrollHeight - scrollTop - clientHeight < 8) following.current = true;
    lastTop.current = scrollTop;
  };
  useEffect(() => {
    if (following.current && !recorded) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines, lines.length, hidden]);

  return (
    <div class="output-panel" role="tabpanel" hidden={hidden}>
      {lines.length === 0 && ending && <p class="inspector-empty">{text.consoleEmpty}</p>}
      <div
        ref={log}
        class="console"
        role="log"
        aria-label={text.console}
        tabIndex={0}
        onScroll={onScroll}
      >
        {lines.map((line) => renderLine(line, lang))}
      </div>
      {droppedLines > 0 && (
        <p class="console-dropped">{text.dropped(droppedLines, LIMITS.consoleLines)}</p>
      )}
    </div>
  );
}
