import { errorEvidenceText } from "../../i18n/error-evidence.ts";
import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { PYTHON, TYPESCRIPT } from "../../i18n/spelling.ts";
import type { Trace } from "../../trace/model.ts";
import { isPythonGraph } from "../../trace/python.ts";
import { asCode, nodeList } from "./code-names.ts";

/** A loop that ends by itself rarely takes more. */
const MANY_STEPS = 100;

/** Names the loop of a run that one of the site's limits cut short before the engine's could. */
export function endlessRunSentences({ ending, runs }: Trace, lang: Language): string[] {
  const run = runs.at(-1);
  if (ending?.kind !== "limit" || !run || run.outcome || run.steps.length < MANY_STEPS) return [];
  const text = errorEvidenceText[lang];
  const looping = new Set(run.steps.slice(-MANY_STEPS / 2).flatMap(({ nodes }) => nodes));
  const nodes = run.steps.flatMap((step) => step.nodes.filter((node) => looping.has(node)));
  const { limit } = isPythonGraph(run.graph) ? PYTHON : TYPESCRIPT;
  return [
    text.looped(nodeList(nodes, lang)),
    text.limitFarOff(asCode(limit), run.recursionLimit.toLocaleString(LANGUAGE_TAGS[lang])),
  ];
}
