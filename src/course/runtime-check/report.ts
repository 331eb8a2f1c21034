import type { RuntimeCheckText } from "../../i18n/runtime-check.ts";
import { DEADLINE_MS, type Result } from "./run-check.ts";
import type { Progress } from "./run-suite.ts";
import type { Suite } from "./suite.ts";

export type CheckState = keyof RuntimeCheckText["states"];

export function isOver({ stage }: Progress): boolean {
  return stage === "passed" || stage === "failed";
}

export function stateOf(progress: Progress | undefined, index: number): CheckState {
  const result = progress?.results[index];
  if (result) return result.kind === "passed" ? "passed" : "failed";
  if (!progress || isOver(progress)) return "not-run";
  return progress.stage === "running" && index === progress.results.length ? "running" : "waiting";
}

/** One sentence on where a pass stands. */
export function summaryOf(text: RuntimeCheckText, progress: Progress, total: number): string {
  const { stage, results } = progress;
  const runtime = text.runtimes[progress.runtime];
  if (progress.unavailable) return text.unavailable(runtime);
  if (stage === "passed") return text.passed(runtime, total);
  if (stage === "running") return text.running(results.length + 1, total);
  if (stage !== "failed") return text.stages[stage];
  return text.failed(runtime, results.filter(({ kind }) => kind !== "passed").length, total);
}

/** Why a check failed: a sentence, then the evidence. Empty if it passed. */
export function explain(text: RuntimeCheckText, result: Result | undefined): string[] {
  switch (result?.kind) {
    case "differs": {
      const { line, expected = text.nothing, actual = text.nothing } = result.difference;
      return [text.differs(line), text.expected(expected), text.actual(actual)];
    }
    case "cut-short":
      return [text.cutShort, JSON.stringify(result.ending ?? null)];
    case "no-answer":
      return [text.noAnswer(DEADLINE_MS / 1000)];
    case "error":
      return [text.error, result.message];
    default:
      return [];
  }
}

/** A finished pass as plain text, with what is needed to reproduce it. */
export function reportOf(text: RuntimeCheckText, suite: Suite, progress: Progress): string {
  const { unavailable, results } = progress;
  const facts = {
    [text.facts.page]: location.origin + location.pathname,
    [text.facts.browser]: navigator.userAgent,
    crossOriginIsolated,
    isSecureContext,
    ...suite.versions,
  };
  const verdict = [
    text.title,
    summaryOf(text, progress, suite.checks.length),
    unavailable && `[${unavailable.cause}] ${text.causes[unavailable.cause]}`,
    unavailable?.detail,
  ];
  const rows = suite.checks.flatMap(({ name }, index) => [
    `[${text.states[stateOf(progress, index)]}] ${name}`,
    ...explain(text, results[index]).map((line) => `    ${line}`),
  ]);
  return [verdict.filter(Boolean), Object.entries(facts).map((fact) => fact.join(": ")), rows]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
