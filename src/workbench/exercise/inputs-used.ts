import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import type { Verdict } from "../../runtime/grade.ts";
import type { Action, Check } from "../../trace/checks/check.ts";
import { rootRun } from "../../trace/history.ts";
import type { Value } from "../../trace/value.ts";

export type Row = readonly [label: string, value: Value];

function rowsOf(action: Action, lang: Language): Row[] {
  const text = checkingText[lang].given;
  if ("resume" in action) {
    if (action.resume.length === 0) return [[text.proceed, null]];
    return action.resume.map((answer) => [text.answer, answer]);
  }
  const settings = (["thread", "context", "recursionLimit"] as const).flatMap((name): Row[] =>
    action[name] === undefined ? [] : [[text[name], action[name]]],
  );
  return [[text.input, action.invoke], ...settings];
}

/** What the graph was given, up to the run in which a check failed or was cut short. */
export function inputsUsed({ script }: Check, verdict: Verdict, lang: Language): Row[] {
  if (verdict.kind === "passed") return [];
  const atFault = verdict.kind === "failed" ? verdict.mismatch.run : undefined;
  const run = atFault && rootRun(atFault);
  if (!script) return run ? [[checkingText[lang].given.own, run.input]] : [];
  const last =
    verdict.kind === "failed" ? verdict.runs.findIndex((each) => each === run) : verdict.cutAt;
  return script.slice(0, (last ?? -1) + 1).flatMap((action) => rowsOf(action, lang));
}
