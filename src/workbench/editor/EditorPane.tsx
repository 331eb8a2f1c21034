import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { ViewGuard } from "../controls/ViewGuard.tsx";
import { CheckResults } from "../exercise/CheckResults.tsx";
import { ExerciseBar } from "../exercise/ExerciseBar.tsx";
import type { Bench } from "../stores/bench.ts";
import { CodeView } from "./CodeView.tsx";
import { DraftNotice } from "./DraftNotice.tsx";
import { EditNotice } from "./EditNotice.tsx";
import { FileBar } from "./FileBar.tsx";
import { FolderNotice } from "./FolderNotice.tsx";
import "./EditorPane.css";

interface Props {
  bench: Bench;
  lang: Language;
  editsFiles: boolean;
}

export function EditorPane({ bench, lang, editsFiles }: Props): JSX.Element {
  const desk = bench.desk.value;
  return (
    <div class="editor-pane">
      <FileBar key={desk.example.name} desk={desk} editable={editsFiles} lang={lang} />
      <div class="editor-pane-body">
        <CodeView
          desk={desk}
          container={bench.runtimes.choice.chosen.value === "webcontainer"}
          skipsImports={!editsFiles}
          lang={lang}
        />
        {desk.checker && <ExerciseBar bench={bench} checker={desk.checker} lang={lang} />}
        {desk.checker && (
          <ViewGuard cursor={desk.cursor} lang={lang}>
            <CheckResults checker={desk.checker} lang={lang} />
          </ViewGuard>
        )}
      </div>
      <FolderNotice bench={bench} lang={lang} />
      <EditNotice desk={desk} lang={lang} />
      <DraftNotice desk={desk} lang={lang} />
    </div>
  );
}
