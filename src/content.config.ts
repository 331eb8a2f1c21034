import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";

const lessons = defineCollection({
  loader: glob({
    base: "content/lessons",
    pattern: "*/*/*.mdx",
    generateId: ({ entry }) => entry,
  }),
  schema: z.strictObject({
    title: z.string().min(1),
    description: z.string().min(1),
    minutes: z.int().positive(),
    /** Tab labels, in tab order, for programs other than main and mistake. */
    programs: z.record(z.string(), z.string().min(1)).default({}),
    /** The programs that are meant to end in an uncaught error. */
    fails: z.array(z.string()).default([]),
  }),
});

export const collections = { lessons };
