/** The format of `content/interview/<id>/question.yaml`. Every text is Markdown. */
import { z } from "zod";
import { ASKS } from "../../course/prediction.ts";
import type { Expectation } from "../../trace/checks/check.ts";
import { TOPICS } from "../topics.ts";

const markdown = z.string().trim().min(1);
const run = z.int().positive().optional();

const wording = z.strictObject({
  /** One line, as an interviewer would ask it. */
  question: markdown,
  /** What the learner needs besides: a symptom, a specification or a scenario. */
  task: markdown.optional(),
  /** The 30-second answer. */
  spoken: markdown,
  deeper: markdown,
  /** What an interviewer listens for. It is the rubric when learners score themselves. */
  points: z.array(markdown).min(2),
  wrong: markdown,
  followUps: z.array(z.strictObject({ ask: markdown, answer: markdown })).min(1),
});

/** How a prediction is asked. Its right answer is never written down: the trace gives it. */
const prediction = z.discriminatedUnion("form", [
  z.strictObject({
    form: z.literal("choose"),
    ask: z.enum(ASKS),
    run,
    of: z.string().optional(),
    node: z.string().optional(),
    visit: z.int().positive().optional(),
    at: z.enum(["input", "end"]).optional(),
    wrong: z.array(z.json()).min(2),
  }),
  z.strictObject({ form: z.literal("order"), run }),
  z.strictObject({ form: z.literal("state"), run, keys: z.array(z.string()).min(1) }),
]);

const common = z.strictObject({
  topic: z.enum(TOPICS),
  level: z.literal([1, 2, 3]),
  /** A lesson's slug, where it is not the topic's own. */
  lesson: z.string().optional(),
  /** What the answers say of `main.ts`, as an exercise's expectations. The tests hold it to them. */
  shows: z.array(z.custom<Expectation>()).min(1).optional(),
  en: wording,
  zh: wording,
});

export const questionFile = z.discriminatedUnion("kind", [
  common.extend({ kind: z.literal("predict"), predict: prediction }),
  common.extend({ kind: z.enum(["explain", "bug", "code", "design"]) }),
]);

export type QuestionFile = z.infer<typeof questionFile>;
export type QuestionKind = QuestionFile["kind"];
export type Wording = z.infer<typeof wording>;
