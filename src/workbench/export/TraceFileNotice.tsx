import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import { traceFileWords } from "../../i18n/trace-file.ts";
import { tidyName } from "../playground/program-names.ts";
import type { Shelf } from "../playground/shelf.ts";
import { fileExample } from "./file-example.ts";
import { readTraceFile } from "./trace-file.ts";
import { wordRefusal } from "./word-refusal.ts";
import "./TraceFileNotice.css";

interface Props {
  files: readonly File[];
  shelf: Shelf;
  lang: Language;
}

/** Opens a trace file beside the learner's programs, and says so, or says why it did not. */
export function TraceFileNotice({ files, shelf, lang }: Props): JSX.Element {
  const text = traceFileWords[lang];
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const [file, ...others] = files;
    setProblem(others.length > 0 ? text.several : undefined);
    if (!file || others.length > 0) return undefined;
    let wanted = true;
    void readTraceFile(file).then((read) => {
      if (!wanted) return;
      if ("cause" in read) return setProblem(text.notOpened(file.name) + wordRefusal(read, lang));
      const name = tidyName(file.name.replace(/(\.trace)?\.json$/i, ""));
      shelf.receive(fileExample(read, file.name), name);
    });
    return () => (wanted = false);
  }, [files]);

  const { desk, store } = shelf.current.value;
  const { fromFile } = desk.example;
  return (
    <div class="trace-file-notice" aria-live="polite">
      {problem && (
        <p class="notice" data-warning>
          <span role="alert">{problem}</span>
          <button type="button" class="button" onClick={() => setProblem(undefined)}>
            {actionText[lang].dismiss}
          </button>
        </p>
      )}
      {fromFile !== undefined && desk.runtime.value === "recorded" && (
        <p class="notice">
          <span>{text.cameFrom(fromFile)}</span>
          {store?.onLoan.value && (
            <button type="button" class="button" onClick={() => desk.draft.save()}>
              {text.keep}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
