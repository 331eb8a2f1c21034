import { render, type JSX } from "preact";
import { transferText } from "../../i18n/transfer.ts";
import { exportAll, importFile } from "../../learner/transfer/transfer.ts";
import { download } from "../../workbench/download.ts";
import { pageUrl } from "../routes.ts";
import { pageLanguage } from "./page-language.ts";
import { exportReport, importReport, type Report } from "./transfer-report.ts";

const lang = pageLanguage();

export function runExport(status: Element): void {
  const now = new Date();
  const exported = exportAll(now);
  if (exported !== "blocked" && exported.tally.length > 0) {
    const name = `superstep-${now.toISOString().slice(0, 10)}.json`;
    download(name, exported.text, "application/json");
  }
  render(<ReportView {...exportReport(exported, lang)} />, status);
}

export async function runImport(file: File, status: Element): Promise<void> {
  // Emptied first, so that the same outcome twice is announced twice.
  render(null, status);
  render(<ReportView {...importReport(await importFile(file), lang)} />, status);
}

function ReportView({ warning, sentences, copies = [] }: Report): JSX.Element {
  return (
    <div class="transfer-report" data-warning={warning || undefined}>
      {sentences.map((sentence) => (
        <p>{sentence}</p>
      ))}
      {copies.length > 0 && (
        <>
          <ul>
            {copies.map(({ name, reason }) => (
              <li>
                <strong>{name}</strong> {reason}
              </li>
            ))}
          </ul>
          <a href={pageUrl(lang, "playground/")}>{transferText[lang].toPlayground}</a>
        </>
      )}
    </div>
  );
}
