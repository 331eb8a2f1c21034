import { whyTextByCode } from "../../i18n/by-code/why.ts";
import type { Language } from "../../i18n/language.ts";
import { whyText } from "../../i18n/why.ts";
import type { Reason, ReasonGroup } from "../../trace/explain/reasons.ts";
import { whyRunEnded } from "../../trace/explain/run-end.ts";
import type { Step } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { asCode, labelCode, nodeList, routerPhrase } from "./code-names.ts";

/** Chinese sets a space beside code and Latin words, and none between its own characters. */
const tidy = (sentence: string): string => sentence.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");

function clause(reason: Reason, tasks: number, lang: Language): string | undefined {
  const text = whyText[lang].reasons;
  const name = (node: string): string => nodeList([node], lang);
  switch (reason.id) {
    case "edge":
      return text.edge(nodeList(reason.from, lang), reason.from.length);
    case "join":
      return text.join(nodeList(reason.from, lang));
    case "route":
      return text.route(routerPhrase(reason.router, reason.from, lang), labelCode(reason.label));
    case "goto":
    case "call":
      return text[reason.id](name(reason.from));
    case "parent-goto":
      return text.parentGoto(name(reason.from), asCode(reason.inner));
    case "error-handler":
      return text.errorHandler(name(reason.from));
    case "send":
      return text.send(
        reason.routed ? routerPhrase(reason.router, reason.from, lang) : name(reason.from),
        tasks,
      );
    case "input":
    case "reused":
      return undefined;
    default:
      return text[reason.id];
  }
}

/** Why a group's tasks ran. */
export function reasonSentence({ tasks, reasons }: ReasonGroup, lang: Language): string {
  const text = whyText[lang];
  const nodes = nodeList(
    tasks.map(({ node }) => node),
    lang,
  );
  const has = (id: Reason["id"]): boolean => reasons.some((reason) => reason.id === id);
  if (has("input")) return text.input;
  if (has("reused")) return text.reused(nodes);
  const clauses = reasons.flatMap((reason) => clause(reason, tasks.length, lang) ?? []);
  if (clauses.length === 0) clauses.push(text.reasons.restored);
  // A task held at a breakpoint is scheduled, and has not run.
  const started = tasks.some(({ status }) => status !== "running");
  return tidy((started ? text.ranBecause : text.dueBecause)(nodes, clauses));
}

/** What a step leaves behind: joins that still wait and, after the last, why the run ended. */
export function afterSentences(step: Step, lang: Language): string[] {
  const { run } = step;
  const text = whyTextByCode[notationOf(run.graph)][lang];
  const end = step === run.steps.at(-1) ? whyRunEnded(run) : undefined;
  const waiting = step.waiting.map(({ node, missing, arrived }) =>
    end && run.outcome?.kind === "finished"
      ? text.neverJoined(asCode(node), nodeList(missing, lang))
      : text.waiting(asCode(node), nodeList(missing, lang), nodeList(arrived, lang)),
  );
  if (!end) return waiting;
  if ("nodes" in end) return [...waiting, text.ends[end.id](nodeList(end.nodes, lang))];
  return [...waiting, text.ends[end.id]];
}
