import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import type { Shelf } from "../playground/shelf.ts";
import type * as NoticeModule from "./TraceFileNotice.tsx";

interface Props {
  /** The files last chosen or dropped. */
  offered: Signal<readonly File[]>;
  shelf: Shelf;
  lang: Language;
}

const SCRIPT = /\.(m?[jt]s|py)$/;

/** Takes files dropped anywhere on the page, and fetches the code that opens a trace. */
export function TraceFileGate({ offered, shelf, lang }: Props): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof NoticeModule | "failed">();
  const files = offered.value;
  useEffect(() => {
    if (files.length === 0) return;
    import("./TraceFileNotice.tsx").then(setLoaded, () => setLoaded("failed"));
  }, [files]);

  useLayoutEffect(() => {
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    // Caught on the way down, or the editor would paste the trace into the learner's code.
    const take = (event: DragEvent): void => {
      const dropped = [...(event.dataTransfer?.files ?? [])];
      const onEditor = event.target instanceof Element && event.target.closest(".cm-content");
      if (dropped.every(({ name }) => onEditor && SCRIPT.test(name))) return;
      event.preventDefault();
      event.stopPropagation();
      offered.value = dropped;
    };
    const listening = new AbortController();
    addEventListener("dragover", allow, { signal: listening.signal });
    addEventListener("drop", take, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [offered]);

  if (loaded !== "failed") {
    return loaded ? <loaded.TraceFileNotice files={files} shelf={shelf} lang={lang} /> : null;
  }
  return (
    <p class="notice" data-warning role="alert">
      <span>{workbenchText[lang].notLoaded}</span>
    </p>
  );
}
