import type { JSX } from "preact";
import type { Language } from "../i18n/language.ts";
import { workbenchText } from "../i18n/workbench.ts";
import { CodeLanguageSelect } from "./controls/CodeLanguageSelect.tsx";
import { Icon } from "./controls/Icon.tsx";
import { Tabs } from "./controls/Tabs.tsx";
import { ExportButton } from "./export/ExportButton.tsx";
import { RunButton } from "./RunButton.tsx";
import { RuntimeSelect } from "./runtime/RuntimeSelect.tsx";
import { ShareButton } from "./share/ShareButton.tsx";
import type { Bench } from "./stores/bench.ts";
import "./Toolbar.css";

interface Props {
  bench: Bench;
  lang: Language;
  programBar?: JSX.Element;
  shares: boolean;
}

export function Toolbar({ bench, lang, programBar, shares }: Props): JSX.Element {
  const text = workbenchText[lang];
  const desk = bench.desk.value;
  const edited = desk.draft.edited.value;
  const running = desk.runner.running.value;

  return (
    <div class="workbench-toolbar">
      {programBar ?? (
        <Tabs
          label={text.examples}
          tabs={bench.tabs.value.map(({ example }) => ({ id: example.name, label: example.label }))}
          selected={desk.example.name}
          onSelect={(name) => bench.open(name)}
        />
      )}
      {bench.hasTwins && (
        <CodeLanguageSelect
          chosen={bench.language.value}
          lang={lang}
          onChoose={(language) => bench.chooseLanguage(language)}
        />
      )}
      <div class="workbench-toolbar-actions">
        {bench.runtimes.choice.offered && <RuntimeSelect bench={bench} lang={lang} />}
        {shares && <ShareButton bench={bench} lang={lang} />}
        {shares && <ExportButton desk={desk} lang={lang} />}
        <button
          type="button"
          class="button quiet"
          title={text.resetHint}
          aria-disabled={!edited}
          onClick={() => edited && desk.reset()}
        >
          <Icon name="reset" />
          <span class="workbench-toolbar-label">{text.reset}</span>
        </button>
        <button
          type="button"
          class="button"
          title={text.stop}
          aria-disabled={!running}
          onClick={() => running && bench.stop()}
        >
          <Icon name="stop" />
          <span class="workbench-toolbar-label">{text.stop}</span>
        </button>
        <RunButton bench={bench} lang={lang} />
      </div>
    </div>
  );
}
