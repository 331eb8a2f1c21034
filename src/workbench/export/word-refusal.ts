import { traceFileWords } from "../../i18n/trace-file.ts";
import type { Language } from "../../i18n/language.ts";
import { transferText } from "../../i18n/transfer.ts";
import { LARGEST_FILE } from "../../learner/json-file.ts";
import { LIMITS } from "../../trace/limits.ts";
import type { TraceRefusal } from "./trace-file.ts";
import { FILE_LIMITS } from "./trace-limits.ts";

/** Why a trace file does not open, in one sentence or two. */
export function wordRefusal(refusal: TraceRefusal, lang: Language): string {
  const [text, anyFile] = [traceFileWords[lang], transferText[lang]];
  switch (refusal.cause) {
    case "foreign":
      return text.foreign;
    case "oversized":
      return anyFile.oversized(LARGEST_FILE / 1_000_000);
    case "damaged":
      return anyFile.damaged(refusal.place);
    case "newer":
      return anyFile.newer(text.version(refusal.place));
    case "limit":
      return text.limits({ ...LIMITS, ...FILE_LIMITS })[refusal.limit];
    default:
      return anyFile.refusals[refusal.cause];
  }
}
