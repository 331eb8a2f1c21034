import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";
import { VERDICTS } from "./learner/votes.ts";

/** The frontmatter of every text. */
const text = z.strictObject({
  title: z.string().min(1),
  description: z.string().min(1),
  /** Tab labels, in tab order, for programs other than main and mistake. */
  programs: z.record(z.string(), z.string().min(1)).default({}),
  /** The programs that are meant to end in an uncaught error. */
  fails: z.array(z.string()).default([]),
});

function textsBelow(base: string, pattern: string): ReturnType<typeof glob> {
  return glob({ base, pattern, generateId: ({ entry }) => entry });
}

const lessons = defineCollection({
  loader: textsBelow("content/lessons", "*/*/*.mdx"),
  schema: text.extend({ minutes: z.int().positive() }),
});

const myths = defineCollection({
  loader: textsBelow("content/myths", "*/*.mdx"),
  schema: text.extend({
    verdict: z.enum(VERDICTS),
    /** The slug of the lesson that teaches the rule. */
    lesson: z.string().min(1),
  }),
});

export const collections = { lessons, myths };
