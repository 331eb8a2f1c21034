import { findingsText } from "../../i18n/findings.ts";
import type { Subject, Wording } from "../../i18n/findings/phrase.ts";
import type { Language } from "../../i18n/language.ts";
import { PYTHON, TYPESCRIPT } from "../../i18n/spelling.ts";
import type { Evidence, Finding, FindingId } from "../../trace/findings/index.ts";
import { START } from "../../trace/names.ts";
import { isPythonGraph } from "../../trace/python.ts";

type Kinds = { [Id in FindingId]: (facts: Evidence[Id] & Subject) => Wording };

export function wordFinding<Id extends FindingId>(finding: Finding<Id>, lang: Language): Wording {
  const kinds: Kinds = findingsText[lang].kinds;
  const { id, evidence, node, run } = finding;
  const code = isPythonGraph(run.graph) ? PYTHON : TYPESCRIPT;
  return kinds[id]({ ...evidence, node, input: node === START, code });
}
