import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Icon } from "../controls/Icon.tsx";
import type { Bench } from "../stores/bench.ts";
import type * as DialogModule from "./ShareDialog.tsx";

const load = (): Promise<typeof DialogModule> => import("./ShareDialog.tsx");

/** The dialog's code is fetched on approach, because a browser copies only just after a press. */
export function ShareButton({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const [shown, setShown] = useState<typeof DialogModule | "failed">();
  const prepare = (): void => void load().catch(() => undefined);

  return (
    <>
      {shown === "failed" && <span role="alert">{text.shareFailed}</span>}
      <button
        type="button"
        class="button quiet"
        title={text.shareHint}
        aria-haspopup="dialog"
        onPointerEnter={prepare}
        onFocus={prepare}
        onClick={() => void load().then(setShown, () => setShown("failed"))}
      >
        <Icon name="link" />
        <span class="workbench-toolbar-label">{text.share}</span>
      </button>
      {typeof shown === "object" && (
        <shown.ShareDialog bench={bench} lang={lang} onClose={() => setShown(undefined)} />
      )}
    </>
  );
}
