import { existsSync, globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { blaming, ContentError } from "../../course/content-error.ts";
import { LESSON_OF_TOPIC, TOPICS } from "../topics.ts";
import { questionFile, type QuestionFile, type QuestionKind } from "./question-file.ts";

const BANK = "content/interview";
const EXERCISE = ["starter.ts", "solution.ts", "checks.ts"];
const PROGRAMS_NEEDED: Record<QuestionKind, readonly string[]> = {
  explain: [],
  predict: ["main.ts"],
  design: ["main.ts"],
  bug: EXERCISE,
  code: EXERCISE,
};

export type Question = QuestionFile & {
  readonly id: string;
  readonly folder: string;
  /** The path of its YAML, for messages. */
  readonly file: string;
  readonly lesson: string;
};

export function questionIds(): string[] {
  return globSync(`${BANK}/*/question.yaml`)
    .map((file) => basename(file.slice(0, -"/question.yaml".length)))
    .sort();
}

export function folderOf(id: string): string {
  return `${BANK}/${id}`;
}

export function readQuestion(id: string): Question {
  const folder = folderOf(id);
  const file = `${folder}/question.yaml`;
  const read = questionFile.safeParse(blaming(file, () => parse(readFileSync(file, "utf8"))));
  if (!read.success) throw new ContentError(file, z.prettifyError(read.error));
  const { kind, topic, lesson = LESSON_OF_TOPIC[topic] } = read.data;
  const missing = PROGRAMS_NEEDED[kind].find((name) => !existsSync(`${folder}/${name}`));
  if (missing) throw new ContentError(`${folder}/${missing}`, `a ${kind} question needs this file`);
  return { ...read.data, id, folder, file, lesson };
}

/** Every question, by topic and then by level. */
export function readBank(): Question[] {
  return questionIds()
    .map(readQuestion)
    .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic) || a.level - b.level);
}
