import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Tabs } from "../controls/Tabs.tsx";
import { findingsTab } from "../findings/findings-tab.ts";
import { FindingsView } from "../findings/FindingsView.tsx";
import type { Bench } from "../stores/bench.ts";
import { TerminalPanel } from "../terminal/TerminalPanel.tsx";
import { Unaided } from "../unaided.ts";
import { ChunksView } from "./ChunksView.tsx";
import { ConsoleView } from "./ConsoleView.tsx";
import "./OutputPane.css";

export function OutputPane({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const desk = bench.desk.value;
  const text = workbenchText[lang];
  const tab = bench.outputTab.value;
  const { choice, obstacle } = bench.runtimes;
  const aided = !useContext(Unaided);
  const tabs = [
    { id: "console", label: text.console, count: desk.trace.value.console.length },
    ...(aided ? [findingsTab(desk.trace.value, lang)] : []),
    { id: "chunks", label: text.chunks },
    ...(choice.offered && desk.language === "typescript"
      ? [{ id: "terminal", label: runtimeText[lang].terminal }]
      : []),
  ];

  return (
    <div class="output-pane" data-enlarged={(tab === "terminal" && !obstacle.value) || undefined}>
      <Tabs
        label={text.output}
        tabs={tabs}
        selected={tab}
        onSelect={(id) => (bench.outputTab.value = id)}
      />
      <ConsoleView desk={desk} lang={lang} hidden={tab !== "console"} />
      {aided && <FindingsView desk={desk} lang={lang} hidden={tab !== "findings"} />}
      {tab === "chunks" && <ChunksView cursor={desk.cursor} lang={lang} />}
      {choice.offered && <TerminalPanel bench={bench} lang={lang} />}
    </div>
  );
}
