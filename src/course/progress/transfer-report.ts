import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { transferText } from "../../i18n/transfer.ts";
import { LARGEST_FILE } from "../../learner/json-file.ts";
import type { Exported, Imported, Refusal, Tally } from "../../learner/transfer/transfer.ts";

const MEGABYTES = LARGEST_FILE / 1_000_000;

/** What the learner is told after an export or an import. */
export interface Report {
  readonly warning: boolean;
  readonly sentences: readonly string[];
  readonly copies?: readonly { readonly name: string; readonly reason: string }[];
}

export function exportReport(exported: Exported | "blocked", lang: Language): Report {
  const text = transferText[lang];
  if (exported === "blocked") return { warning: true, sentences: [text.exportBlocked] };
  const { tally, leftOut, oversized } = exported;
  const warnings = [
    ...(leftOut ? [text.leftOut(leftOut)] : []),
    ...(oversized ? [text.tooLargeToImport(MEGABYTES)] : []),
  ];
  const outcome = tally.length ? text.exported(listed(tally, lang)) : text.nothingStored;
  return { warning: warnings.length > 0, sentences: [outcome, ...warnings] };
}

export function importReport(result: Imported | Refusal, lang: Language): Report {
  const text = transferText[lang];
  if ("cause" in result) return { warning: true, sentences: [cause(result, lang), text.unchanged] };
  const sentences = [
    ...(result.tally.length ? [text.imported(listed(result.tally, lang))] : []),
    ...(result.copies.length ? [text.copies] : []),
  ];
  return {
    warning: false,
    sentences: sentences.length ? sentences : [text.nothingNew],
    copies: result.copies.map(({ program, reason }) => ({
      name: program.name,
      reason: text.reasons[reason],
    })),
  };
}

function cause(refusal: Refusal, lang: Language): string {
  const text = transferText[lang];
  if ("place" in refusal) return text[refusal.cause](refusal.place);
  return refusal.cause === "oversized" ? text.oversized(MEGABYTES) : text.refusals[refusal.cause];
}

function listed(tally: Tally, lang: Language): string {
  const things = tally.map(({ name, count }) => transferText[lang].sections[name](count));
  // A Chinese count brings the space before its digits, which a full-width comma does not take.
  return new Intl.ListFormat(LANGUAGE_TAGS[lang]).format(things).replaceAll("、 ", "、");
}
