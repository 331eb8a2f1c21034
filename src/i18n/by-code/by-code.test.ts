import { expect, test } from "vitest";
import { actionText } from "../actions.ts";
import { engineErrorText } from "../engine-errors.ts";
import { errorEvidenceText } from "../error-evidence.ts";
import { findingsText } from "../findings.ts";
import { explorerText } from "../graph-explorer.ts";
import { graphText } from "../graph.ts";
import { historyText } from "../history.ts";
import { inspectorText } from "../inspector.ts";
import { pythonErrorText } from "../python-errors.ts";
import { pythonOnlyErrorText } from "../python-only-errors.ts";
import { PYTHON } from "../spelling.ts";
import { valuesText } from "../values.ts";
import { writesText } from "../writes.ts";
import { checkingTextByCode, mismatchTextByCode } from "./checks.ts";
import { endingTextByCode } from "./endings.ts";
import { formTextByCode } from "./forms.ts";
import { whyTextByCode } from "./why.ts";

const JAVASCRIPT =
  /\b[a-z]+[A-Z]\w+|\b(null|undefined|true|false|const|Promise|JSON|JavaScript|npm|zod|an object|an array|timer)\b|\bnew [A-Z]|=>|定时器/;

/** Each function is called with arguments that will pass for a list, a name or a finding's facts. */
function sentencesOf(text) {
  if (typeof text === "string") return [text];
  if (typeof text !== "function") return Object.values(text ?? {}).flatMap(sentencesOf);
  const given = Object.assign(["x"], { code: PYTHON, node: "x", place: "config" });
  for (const list of ["first", "second", "skipped"]) given[list] = ["x"];
  return sentencesOf(text(given, given, given, given));
}

/** Missing imports and remedies are told apart by `explainEnding`, which has Python's own. */
const endingsOf = ({ limits, broken, caught }) => ({ limits, broken, caught });

const ERRORS = [...Object.keys(pythonErrorText.en), "unknown-route", "resume-without-checkpointer"];

const shownIn = (code, lang) => [
  ...ERRORS.map((id) => ({ ...engineErrorText[lang][id], ...pythonErrorText[lang][id] })),
  endingsOf(endingTextByCode[code][lang]),
  ...[checkingTextByCode, mismatchTextByCode, formTextByCode, whyTextByCode].map(
    (text) => text[code][lang],
  ),
  ...[actionText, errorEvidenceText, explorerText, findingsText, graphText, historyText].map(
    (text) => text[lang],
  ),
  ...[inspectorText, pythonOnlyErrorText, valuesText, writesText].map((text) => text[lang]),
];

test.each(["en", "zh"])("in %s, no sentence about a Python trace speaks JavaScript", (lang) => {
  const inJavaScript = (code) => sentencesOf(shownIn(code, lang)).filter((s) => JAVASCRIPT.test(s));
  expect(inJavaScript("python")).toEqual([]);
  expect(inJavaScript("typescript").length).toBeGreaterThan(10);
});
