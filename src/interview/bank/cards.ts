/** The bank as the build reads it. The browser gets the same from `fetch-cards.ts`. */
import { readFileSync } from "node:fs";
import { ContentError } from "../../course/content-error.ts";
import { highlight } from "../../course/highlight.ts";
import { lessonLinks } from "../../course/outline.ts";
import { readRegions } from "../../course/regions.ts";
import { pageUrl } from "../../course/routes.ts";
import { twinMarkup } from "../../course/twins/markup.ts";
import { twinOf } from "../../course/twins/twin.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { fold } from "../../trace/fold.ts";
import type { Card, Html, Prediction } from "./card.ts";
import { mainProgramOf } from "./main-program.ts";
import { markdownIn, plainText, type Markdown } from "./markdown.ts";
import { puzzleOf } from "./puzzle.ts";
import { readBank, type Question } from "./read-bank.ts";

const rendered = new Map<Language, Promise<Card[]>>();

/** Every question, by topic and then by level. A build renders them once; the dev server, afresh. */
export function cardsIn(lang: Language): Promise<Card[]> {
  const cards = rendered.get(lang) ?? renderBank(lang);
  if (import.meta.env.PROD) rendered.set(lang, cards);
  return cards;
}

async function renderBank(lang: Language): Promise<Card[]> {
  const [markdown, lessons] = await Promise.all([markdownIn(lang), lessonLinks(lang)]);
  return Promise.all(
    readBank().map(async (question) => {
      try {
        return { ...(await cardOf(question, lang, markdown)), lesson: lessons[question.lesson] };
      } catch (error) {
        if (error instanceof ContentError || !(error instanceof Error)) throw error;
        throw new ContentError(question.file, error.message);
      }
    }),
  );
}

async function cardOf(source: Question, lang: Language, markdown: Markdown): Promise<Card> {
  const { id, kind, topic, level, [lang]: wording } = source;
  const { inline, paragraphs } = markdown;
  const question = await inline(wording.question);
  return {
    id,
    kind,
    topic,
    level,
    url: pageUrl(lang, `interview/${id}/`),
    title: plainText(question),
    question,
    task: wording.task && (await paragraphs(wording.task)),
    spoken: await paragraphs(wording.spoken),
    deeper: await paragraphs(wording.deeper),
    points: await Promise.all(wording.points.map(inline)),
    wrong: await paragraphs(wording.wrong),
    followUps: await Promise.all(
      wording.followUps.map(async ({ ask, answer }) => ({
        ask: await inline(ask),
        answer: await paragraphs(answer),
      })),
    ),
    prediction: await predictionOf(source, lang),
    broken: kind === "bug" ? await starterOf(source) : undefined,
  };
}

async function starterOf({ folder }: Question): Promise<Html> {
  const file = `${folder}/starter.ts`;
  const typescript = await highlight(readRegions(readFileSync(file, "utf8")).code.trimEnd());
  const twin = twinOf(file);
  const python = twin && (await highlight(twin.source.code.trimEnd(), "python"));
  return twinMarkup({ typescript, python }, "div");
}

async function predictionOf(question: Question, lang: Language): Promise<Prediction | undefined> {
  if (question.kind !== "predict") return undefined;
  const main = await mainProgramOf(question);
  if (!main) return undefined;
  const code = main.program[ENTRY_FILE]?.trimEnd() ?? "";
  const puzzle = puzzleOf(fold(main.recording.events), question.predict, lang);
  return { ...puzzle, code, highlighted: await highlight(code) };
}
