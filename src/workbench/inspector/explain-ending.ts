import { endingTextByCode } from "../../i18n/by-code/endings.ts";
import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { HAS_PYTHON } from "../../runtime/python/asset-urls.ts";
import type { AnyRuntimeId } from "../../runtime/runtime.ts";
import type { Ending, Location } from "../../trace/events.ts";
import { LIMITS } from "../../trace/limits.ts";
import { missingImportKind } from "../../trace/missing-import.ts";
import { clipText } from "../clip-text.ts";
import type { Failure } from "../stores/failure.ts";

export interface Explanation {
  readonly title: string;
  /** The error's own words. */
  readonly message?: string;
  /** Ours, in which backticks mark code. */
  readonly advice: readonly string[];
  readonly location?: Location;
}

/** Limits are kept in bytes and milliseconds, and told in kB, MB and seconds. */
const UNITS = {
  programBytes: 1e3,
  programFiles: 1,
  runningMs: 1e3,
  traceSteps: 1,
  traceBytes: 1e6,
};

/** Nothing, for a program that finished or that the learner stopped. */
export function explainEnding(
  ending: Ending | undefined,
  failure: Failure | undefined,
  lang: Language,
  runtime: AnyRuntimeId | "recorded" = "builtin",
): Explanation | undefined {
  const text = endingTextByCode[runtime === "python" ? "python" : "typescript"][lang];
  if (ending?.kind === "limit") {
    const amount = (LIMITS[ending.limit] / UNITS[ending.limit]).toLocaleString(LANGUAGE_TAGS[lang]);
    return { title: text.limitReached, advice: [text.limits[ending.limit](amount)] };
  }
  if (ending?.kind === "broken") {
    const lacksPython = runtime === "python" && ending.cause === "load";
    const whyNoPython = pythonText[lang][HAS_PYTHON ? "notLoaded" : "missing"];
    return {
      title: text.runtimeFailed,
      advice: [lacksPython ? whyNoPython : text.broken[ending.cause]],
    };
  }
  if (!failure) return undefined;

  const { name, message, code, location, missingImport } = failure.error;
  const missing = missingImport === undefined ? undefined : missingImportKind(missingImport);
  const remedies =
    runtime === "python"
      ? [missing && pythonText[lang].missingImport, code === "EXIT_CODE" && pythonText[lang].exit]
      : [
          // The other kinds of advice are about what the built-in runtime lacks.
          missing &&
            (missing === "file" || runtime !== "webcontainer") &&
            text.missingImport[missing],
          Object.entries(text.remedies).find(([known]) => known === code)?.[1],
        ];
  const advice = [failure.caught && text.caught, ...remedies].filter(
    (sentence) => typeof sentence === "string",
  );
  return { title: name, message: clipText(message.trim(), lang), advice, location };
}
