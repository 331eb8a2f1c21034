import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Tabs } from "../controls/Tabs.tsx";
import type { Desk } from "../stores/desk.ts";
import { ChunksView } from "./ChunksView.tsx";
import { ConsoleView } from "./ConsoleView.tsx";
import "./OutputPane.css";

export function OutputPane({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const [tab, setTab] = useState("console");
  const tabs = [
    { id: "console", label: text.console, count: desk.trace.value.console.length },
    { id: "chunks", label: text.chunks },
  ];

  return (
    <div class="output-pane">
      <Tabs label={text.output} tabs={tabs} selected={tab} onSelect={setTab} />
      <ConsoleView desk={desk} lang={lang} hidden={tab !== "console"} />
      {tab === "chunks" && <ChunksView cursor={desk.cursor} lang={lang} />}
    </div>
  );
}
