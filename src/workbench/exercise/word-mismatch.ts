import { mismatchTextByCode } from "../../i18n/by-code/checks.ts";
import { findingsText } from "../../i18n/findings.ts";
import type { Language } from "../../i18n/language.ts";
import { mismatchText } from "../../i18n/mismatch.ts";
import { firstDifference } from "../../trace/checks/first-difference.ts";
import type { Mismatch } from "../../trace/checks/judge.ts";
import { matches, UNSET } from "../../trace/checks/pattern.ts";
import type { Finding } from "../../trace/findings/index.ts";
import { startOf } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import type { Value } from "../../trace/value.ts";
import { wordFinding } from "../findings/word-finding.ts";
import { nodesLabel } from "../step-label.ts";
import { wordPattern, words, type Piece } from "./word-pattern.ts";

/** A failed check, ready to show. */
export interface Wording {
  /** Backticks mark code. */
  readonly sentence: string;
  readonly expected: readonly Piece[];
  /** A value is left whole, for a view that can fold it. */
  readonly actual: { readonly pieces: readonly Piece[] } | { readonly value: Value };
  /** The place inside the value where the two part, if there is one to name. */
  readonly where?: string;
}

const MOST_STEPS = 30;
const MESSAGE_LENGTH = 200;

function pathPieces(path: unknown, lang: Language): Piece[] {
  if (!path) return [words(mismatchText[lang].noSteps)];
  const steps = String(path).split(" > ");
  const shown = steps.slice(0, MOST_STEPS).map((step) => nodesLabel(step.split(", ")));
  return [{ kind: "key", text: shown.join(" → ") + (steps.length > MOST_STEPS ? " → …" : "") }];
}

function outcomePieces(outcome: unknown, lang: Language, message?: string): Piece[] {
  const text = mismatchText[lang].outcomes;
  if (outcome === "finished" || outcome === "paused") return [words(text[outcome])];
  if (outcome === undefined) return [words(text.none)];
  const [line = ""] = message?.split("\n") ?? [];
  const detail =
    line && `: ${startOf(line, MESSAGE_LENGTH)}${line.length > MESSAGE_LENGTH ? "…" : ""}`;
  return [words(text.failed), { kind: "error", text: `${String(outcome)}${detail}` }];
}

function findingPieces(finding: Finding, lang: Language): Piece[] {
  const { separator } = findingsText[lang];
  return wordFinding(finding, lang).title.map((part) =>
    typeof part === "string" ? words(part) : { kind: "key", text: part.join(separator) },
  );
}

function sentenceOf(mismatch: Mismatch, lang: Language, notation: Notation): string {
  const { subject, name = "", expected, actual, step, run, edgeKind } = mismatch;
  const text = mismatchTextByCode[notation][lang].sentences;
  const index = step?.index ?? 0;
  switch (subject) {
    case "path":
      if (actual === "" || String(expected).startsWith(`${String(actual)} > `))
        return text.pathShort;
      return String(actual).startsWith(`${String(expected)} > `)
        ? text.pathLong(index)
        : text.path(index);
    case "outcome":
      if (run?.outcome?.kind === "failed" && expected === "finished") return text.threw;
      return expected === "paused" ? text.noPause : text.outcome;
    case "state":
      return step === run?.steps.at(-1) ? text.finalState(name) : text.state(name, index);
    case "edge":
      return (expected ? text.edgeMissing : text.edgeUnwanted)(
        mismatchText[lang].edges[edgeKind ?? "any"],
        name,
      );
    case "call":
      return text.call[name as keyof typeof text.call];
    case "update":
    case "input":
    case "router":
    case "goto":
    case "send":
    case "retries":
    case "subgraphs":
    case "visits":
    case "reached":
      return text[subject](name, index);
    default:
      return text[subject];
  }
}

/** Says what a check expected and what happened. */
export function wordMismatch(
  mismatch: Mismatch,
  lang: Language,
  notation: Notation = "typescript",
): Wording {
  const { subject, expected, actual, run, finding } = mismatch;
  const text = mismatchText[lang];
  const sentence = sentenceOf(mismatch, lang, notation);
  const told = (wanted: Piece[], got: Piece[]): Wording => ({
    sentence,
    expected: wanted,
    actual: { pieces: got },
  });
  const times = (count: unknown): Piece[] => [words(text.times(Number(count)))];
  const exists = (yes: unknown): Piece[] => [words(yes ? text.present : text.absent)];

  if (finding) return told([words(text.noFinding)], findingPieces(finding, lang));
  if (subject === "path") return told(pathPieces(expected, lang), pathPieces(actual, lang));
  if (subject === "edge") return told(exists(expected), exists(actual));
  if (subject === "visits" || subject === "runs") return told(times(expected), times(actual));
  if (subject === "reached") return told([words(text.atLeast), ...times(expected)], times(actual));
  if (subject === "outcome") {
    const message = run?.outcome?.kind === "failed" ? run.outcome.error.message : undefined;
    return told(outcomePieces(expected, lang), outcomePieces(actual, lang, message));
  }
  const wanted = wordPattern(expected, lang, notation);
  if (actual === undefined || matches(actual, UNSET)) {
    return told(wanted, [words(text.patterns.unset)]);
  }
  const where = firstDifference(actual, expected, notation).replace(/^\./, "") || undefined;
  return { sentence, expected: wanted, actual: { value: actual }, where };
}
