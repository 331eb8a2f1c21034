import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RuntimeCheckText } from "../../i18n/runtime-check.ts";
import "./ReportView.css";

export function ReportView({
  text,
  report,
}: {
  text: RuntimeCheckText;
  report: string;
}): JSX.Element {
  const shown = useRef<HTMLPreElement>(null);
  const [notice, setNotice] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(report);
      setNotice(text.copied);
    } catch {
      // A page served over plain HTTP has no clipboard, and is just the kind that gets checked.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setNotice(text.copyByHand);
    }
  }

  return (
    <section class="check-report">
      <header>
        <h2>{text.report}</h2>
        <span aria-live="polite">{notice}</span>
        <button type="button" class="button" onClick={copy}>
          {text.copy}
        </button>
      </header>
      <pre ref={shown} data-report>
        {report}
      </pre>
    </section>
  );
}
