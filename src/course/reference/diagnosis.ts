import { engineErrorText } from "../../i18n/engine-errors.ts";
import type { Phrase } from "../../i18n/findings/phrase.ts";
import { punctuation } from "../../i18n/punctuation.ts";
import { evidenceOf } from "../../trace/engine-errors/evidence.ts";
import { runFailedBy } from "../../trace/engine-errors/failed-run.ts";
import { engineErrorOf } from "../../trace/engine-errors/recognise.ts";
import { findings } from "../../trace/findings/index.ts";
import type { Step } from "../../trace/model.ts";
import { wordFinding } from "../../workbench/findings/word-finding.ts";
import { causeSentence, evidenceSentence } from "../../workbench/inspector/error-sentences.ts";
import { ContentError } from "../content-error.ts";
import type { Mistake } from "./mistakes.ts";

/** What the workbench says of a mistake's recording. */
export interface Diagnosis {
  readonly evidence: Phrase;
  readonly fix: Phrase;
  readonly step?: Step;
}

function phraseOf(sentence: string): Phrase {
  return sentence.split("`").map((part, index) => (index % 2 ? [part] : part));
}

function ofError({ id, lang, cause: { trace } }: Mistake): Diagnosis | undefined {
  if (trace.ending?.kind !== "failed") return undefined;
  const known = engineErrorOf(trace.ending.error);
  if (known?.id !== id) return undefined;
  const run = runFailedBy(trace.ending.error, trace);
  const evidence = run && evidenceOf(known, run);
  const sentences = [causeSentence(known, lang), evidence ? evidenceSentence(evidence, lang) : ""];
  return {
    evidence: phraseOf(sentences.join(punctuation[lang].space).trim()),
    fix: phraseOf(engineErrorText[lang][known.id].fix),
    step: run?.steps.at(-1),
  };
}

function ofFinding({ id, lang, cause }: Mistake): Diagnosis | undefined {
  const finding = findings(cause.trace).find((each) => each.id === id);
  if (!finding) return undefined;
  const { title, evidence, fix } = wordFinding(finding, lang);
  return {
    evidence: [...title, punctuation[lang].stop, ...evidence],
    fix,
    step: finding.step,
  };
}

export function diagnose(mistake: Mistake): Diagnosis {
  const { kind, id } = mistake;
  const diagnosis = kind === "errors" ? ofError(mistake) : ofFinding(mistake);
  if (diagnosis) return diagnosis;
  throw new ContentError(`content/${kind}/${id}/cause.ts`, `the program does not cause "${id}"`);
}
