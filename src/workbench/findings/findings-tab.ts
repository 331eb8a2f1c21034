import { findingsText } from "../../i18n/findings.ts";
import type { Language } from "../../i18n/language.ts";
import type { Trace } from "../../trace/model.ts";
import { shownFindings } from "./shown-findings.ts";

export function findingsTab(
  trace: Trace,
  lang: Language,
): { id: string; label: string; count: number; urgent: boolean } {
  const { list } = shownFindings(trace);
  const urgent = list.some(({ severity }) => severity === "warning");
  return { id: "findings", label: findingsText[lang].tab, count: list.length, urgent };
}
