import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Icon } from "../controls/Icon.tsx";
import type { Desk } from "../stores/desk.ts";
import type * as MenuModule from "./ExportMenu.tsx";
import "../controls/IconButton.css";
import "./ExportButton.css";

/** The menu, and the code of every format, are fetched when it is first opened. */
export function ExportButton({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<typeof MenuModule | "failed">();
  const follow = (): void => {
    if (!popover.current?.matches(":popover-open")) return setShown(undefined);
    import("./ExportMenu.tsx").then(setShown, () => setShown("failed"));
  };
  // The browser may have opened it before this script arrived.
  useEffect(follow, []);

  return (
    <>
      <button
        type="button"
        class="button quiet icon-only export-button needs-script"
        aria-label={text.export}
        title={text.export}
        aria-haspopup="dialog"
        popovertarget={id}
      >
        <Icon name="download" />
      </button>
      <div
        ref={popover}
        id={id}
        class="export-menu"
        popover="auto"
        role="dialog"
        aria-label={text.export}
        onToggle={follow}
      >
        {shown === "failed" && <p role="status">{text.notLoaded}</p>}
        {typeof shown === "object" && <shown.ExportMenu desk={desk} lang={lang} />}
      </div>
    </>
  );
}
