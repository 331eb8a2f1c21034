import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import type { Bench } from "../stores/bench.ts";
import { PauseNotice } from "./PauseNotice.tsx";
import type * as SheetsModule from "./SheetStack.tsx";

/** The pause, and the sheets, whose code is fetched when the first one is opened. */
export function ActionDock({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const desk = bench.desk.value;
  const open = desk.sheets.open.value;
  const [loaded, setLoaded] = useState<typeof SheetsModule | "failed">();
  useEffect(() => {
    if (open) import("./SheetStack.tsx").then(setLoaded, () => setLoaded("failed"));
  }, [open]);

  return (
    <>
      <PauseNotice desk={desk} lang={lang} />
      {loaded === "failed" && open && (
        <p class="notice" data-warning>
          <span>{actionText[lang].notLoaded}</span>
        </p>
      )}
      {typeof loaded === "object" &&
        bench.desks.map((each) => <loaded.SheetStack bench={bench} desk={each} lang={lang} />)}
    </>
  );
}
