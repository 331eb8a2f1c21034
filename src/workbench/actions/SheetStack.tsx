import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { CompareSheet } from "../compare/CompareSheet.tsx";
import type { Bench } from "../stores/bench.ts";
import type { Desk } from "../stores/desk.ts";
import { sameProgram } from "../stores/same-program.ts";
import type { Sheet } from "../stores/sheets.ts";
import type { Action } from "./action.ts";
import { Errand } from "./errand.ts";
import { ForkSheet } from "./ForkSheet.tsx";
import { HistorySheet } from "./HistorySheet.tsx";
import { InvokeSheet } from "./InvokeSheet.tsx";
import { OutcomeNotice } from "./OutcomeNotice.tsx";
import { ResumeSheet } from "./ResumeSheet.tsx";

const VIEWS = {
  invoke: InvokeSheet,
  resume: ResumeSheet,
  fork: ForkSheet,
  history: HistorySheet,
  compare: CompareSheet,
};

/** A desk's sheets, open or closed, and what came of the last one. */
export function SheetStack({
  bench,
  desk,
  lang,
}: {
  bench: Bench;
  desk: Desk;
  lang: Language;
}): JSX.Element {
  const { sheets } = desk;
  const act = (sheet: Sheet, action: Action): void => {
    const { trace, program } = sheet.result;
    const edited = !sameProgram(program, desk.draft.program.value);
    const errand = new Errand({ action, trace }, desk.shown.value.deeds ?? [], edited);
    batch(() => {
      sheets.close(sheet);
      sheets.submitted.value = sheet;
      if (bench.outputTab.value === "terminal") bench.outputTab.value = "console";
      desk.act(errand, () => bench.run());
    });
  };

  return (
    <>
      {bench.desk.value === desk && <OutcomeNotice desk={desk} lang={lang} />}
      {sheets.kept.value.map((sheet) => {
        const View = VIEWS[sheet.kind];
        return (
          <View
            key={sheet}
            sheet={sheet}
            desk={desk}
            lang={lang}
            act={(action) => act(sheet, action)}
          />
        );
      })}
    </>
  );
}
