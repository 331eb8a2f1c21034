/** A link never holds a check. Checks are made here, from values that are only ever compared. */
import { shareText } from "../../i18n/share.ts";
import type { ExerciseCase } from "../../learner/share/shared.ts";
import { hasRandomId } from "../../trace/alike.ts";
import type { Check, Expectation } from "../../trace/checks/check.ts";
import { having, message, UNSET, type Pattern } from "../../trace/checks/pattern.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import { entriesOf, fieldOf, isFields, isList, isTagged, type Value } from "../../trace/value.ts";

const TITLE_LENGTH = 80;

/** A key named `$` would make an object read as a matcher. */
const isPlainObject = (value: Value): boolean =>
  isFields(value) && fieldOf(value, "$") === undefined;

const patternsOf = (value: Value): Record<string, Pattern> =>
  Object.fromEntries(entriesOf(value).map(([key, item]) => [key, patternOf(item)]));

/** Matches the value, whatever random ids it holds. Of a message, only what it says counts. */
export function patternOf(value: Value): Pattern {
  if (typeof value === "string" && hasRandomId(value)) return { $: "alike", value };
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return value.map(patternOf);
  if (isPlainObject(value)) return patternsOf(value);
  if (isTagged(value) && value.$ === "undefined") return UNSET;
  if (isTagged(value) && value.$ === "message" && typeof value.role === "string") {
    const [content = "", calls] = ["content", "tool_calls"].map((k) => fieldOf(value.fields, k));
    return message(value.role, patternOf(content), calls ? { tool_calls: patternOf(calls) } : {});
  }
  return { $: "alike", value };
}

/** A student's result may have keys of its own besides the solution's. */
export function checkOf(
  { input, outcome, result, interrupts, path }: ExerciseCase,
  notation?: Notation,
): Check {
  const expect: Expectation[] = [{ outcome }];
  if (interrupts) expect.push({ interrupts: patternOf(interrupts) });
  if (result !== undefined) {
    expect.push({ result: isPlainObject(result) ? having(patternsOf(result)) : patternOf(result) });
  }
  if (path !== undefined) expect.push({ path });
  const shown = formatValue(input, TITLE_LENGTH, notation);
  const title = { en: shareText.en.given(shown), zh: shareText.zh.given(shown) };
  return { title, script: [{ invoke: input }], expect };
}
