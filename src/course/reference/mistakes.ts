import { ERROR_NOTES } from "../../../content/reference/error-notes.ts";
import { FINDING_NOTES } from "../../../content/reference/finding-notes.ts";
import { engineErrorText } from "../../i18n/engine-errors.ts";
import type { Language } from "../../i18n/language.ts";
import { referenceText } from "../../i18n/reference.ts";
import { ENGINE_ERRORS, type EngineErrorId } from "../../trace/engine-errors/recognise.ts";
import { FINDING_IDS, type FindingId } from "../../trace/findings/index.ts";
import { LESSON_OF } from "../../workbench/findings/lessons.ts";
import { mistakeUrl, type MistakeKind } from "../../workbench/reference-url.ts";
import { ContentError } from "../content-error.ts";
import { exampleAt, type Example } from "../examples.ts";
import type { Notes } from "./entries.ts";

/** An engine error or a finding, in one language, with the programs that cause and mend it. */
export interface Mistake extends Notes {
  readonly kind: MistakeKind;
  readonly id: string;
  readonly lang: Language;
  readonly url: string;
  readonly title: string;
  /** What someone who has made it sees: the start of the error, or the finding's symptom. */
  readonly symptom: string;
  readonly lesson: string;
  readonly terms: readonly string[];
  readonly cause: Example;
  readonly mend: Example;
}

type Common = Pick<Mistake, "kind" | "id" | "lang" | "url" | "cause" | "mend">;

async function recordPair(
  kind: MistakeKind,
  id: string,
  lang: Language,
  fails: boolean,
): Promise<Common> {
  const folder = `content/${kind}/${id}`;
  const { tabs } = referenceText[lang];
  const [cause, mend] = await Promise.all([
    exampleAt(folder, "cause", { label: tabs.cause, fails }),
    exampleAt(folder, "mend", { label: tabs.mend, fails: false }),
  ]);
  return { kind, id, lang, url: mistakeUrl(lang, kind, id), cause, mend };
}

async function errorIn(lang: Language, id: EngineErrorId): Promise<Mistake> {
  const common = await recordPair("errors", id, lang, true);
  const { ending } = common.cause.trace;
  if (ending?.kind !== "failed") throw new ContentError(`content/errors/${id}`, "it did not fail");
  const [paragraph = ""] = ending.error.message.split("\n\n");
  return {
    ...common,
    ...ERROR_NOTES[id][lang],
    title: engineErrorText[lang][id].title,
    symptom: `${ending.error.name}: ${paragraph.replace(/\s+/g, " ")}`,
    lesson: ENGINE_ERRORS[id].lesson,
    terms: ERROR_NOTES[id].terms,
  };
}

async function findingIn(lang: Language, id: FindingId): Promise<Mistake> {
  const { terms, fails = false, [lang]: notes } = FINDING_NOTES[id];
  const common = await recordPair("findings", id, lang, fails);
  return { ...common, ...notes, lesson: LESSON_OF[id], terms };
}

export function mistakesIn(lang: Language): Promise<Mistake[]> {
  return Promise.all([
    ...(Object.keys(ENGINE_ERRORS) as EngineErrorId[]).map((id) => errorIn(lang, id)),
    ...FINDING_IDS.map((id) => findingIn(lang, id)),
  ]);
}
