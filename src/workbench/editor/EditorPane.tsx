import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Tabs } from "../controls/Tabs.tsx";
import type { Bench } from "../stores/bench.ts";
import { CodeView } from "./CodeView.tsx";
import { DraftNotice } from "./DraftNotice.tsx";
import { FolderNotice } from "./FolderNotice.tsx";
import "./EditorPane.css";

export function EditorPane({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const desk = bench.desk.value;
  const files = Object.keys(desk.draft.program.value);
  return (
    <div class="editor-pane">
      {files.length > 1 && (
        <Tabs
          label={workbenchText[lang].files}
          tabs={files.map((file) => ({ id: file, label: file }))}
          selected={desk.file.value}
          onSelect={(file) => (desk.chosenFile.value = file)}
        />
      )}
      <CodeView
        desk={desk}
        container={bench.runtimes.choice.chosen.value === "webcontainer"}
        lang={lang}
      />
      <FolderNotice bench={bench} lang={lang} />
      <DraftNotice desk={desk} lang={lang} />
    </div>
  );
}
