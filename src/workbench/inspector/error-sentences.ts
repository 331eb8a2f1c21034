import { engineErrorText } from "../../i18n/engine-errors.ts";
import { errorEvidenceText } from "../../i18n/error-evidence.ts";
import type { Language } from "../../i18n/language.ts";
import { pythonErrorText } from "../../i18n/python-errors.ts";
import { pythonOnlyErrorText } from "../../i18n/python-only-errors.ts";
import type { Evidence } from "../../trace/engine-errors/evidence.ts";
import type { EngineError } from "../../trace/engine-errors/recognise.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import { asCode, labelCode, listOf, nodeList, routerPhrase } from "./code-names.ts";
import type { KnownError } from "./known-error.ts";

const VALUE_LENGTH = 70;

type Explanation = (typeof engineErrorText.en)[EngineError["id"]];

export function explanationOf(error: KnownError, lang: Language): Explanation {
  if ("pythonOnly" in error) return pythonOnlyErrorText[lang][error.id];
  const { id, inPython } = error;
  return { ...engineErrorText[lang][id], ...(inPython && pythonErrorText[lang][id]) };
}

export function causeSentence(error: KnownError, lang: Language): string {
  const { cause } = explanationOf(error, lang);
  return typeof cause === "string" ? cause : cause(asCode(error.subject));
}

export function evidenceSentence(evidence: Evidence, lang: Language, notation?: Notation): string {
  const text = errorEvidenceText[lang];
  const value =
    "value" in evidence ? asCode(formatValue(evidence.value, VALUE_LENGTH, notation)) : "";
  const node = "node" in evidence ? nodeList([evidence.node], lang) : "";
  switch (evidence.id) {
    case "writers":
    case "looped":
    case "asked":
      return text[evidence.id](nodeList(evidence.nodes, lang));
    case "no-work-left":
      return text.noWorkLeft(evidence.steps, evidence.needed);
    case "no-loop":
      return text.noLoop(evidence.steps);
    case "label":
      return text.label(
        routerPhrase(evidence.router, evidence.node, lang),
        listOf(evidence.returned.map(labelCode), lang),
        listOf(evidence.known.map(labelCode), lang),
      );
    case "sent":
      return text.sent(node, nodeList(evidence.known, lang));
    case "wrote":
      return text.wrote(node, value);
    case "returned":
    case "given":
      return text[evidence.id](value);
    case "config-keys":
      return text.configKeys(listOf(evidence.keys.map(asCode), lang));
  }
}
