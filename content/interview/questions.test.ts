import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { locateRun, locateStep, valueAt } from "../../src/course/locate.ts";
import { predict } from "../../src/course/prediction.ts";
import { programOf } from "../../src/course/shared-files.ts";
import { evidencePage } from "../../src/interview/bank/evidence-links.ts";
import {
  questionIds,
  readQuestion,
} from "../../src/interview/bank/read-bank.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { judge } from "../../src/trace/checks/judge.ts";
import { findings } from "../../src/trace/findings/index.ts";
import { fold } from "../../src/trace/fold.ts";

const linksIn = (wording) =>
  [...JSON.stringify(wording).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link]) => link)
    .sort();

describe.for(questionIds())("%s", (id) => {
  test("both languages say as much, and link to the same programs", () => {
    const { en, zh } = readQuestion(id);
    const shape = (wording) => ({
      task: Boolean(wording.task),
      points: wording.points.length,
      followUps: wording.followUps.length,
      links: linksIn(wording),
    });
    expect(shape(zh)).toEqual(shape(en));
    expect(linksIn(en).map(evidencePage)).not.toEqual([]);
  });

  const main = `content/interview/${id}/main.ts`;
  if (!existsSync(main)) return;

  test("its program shows what the answers say", async () => {
    const question = readQuestion(id);
    const program = programOf(readFileSync(main, "utf8"));
    const trace = fold((await recordProgram(program)).events);
    const printed = trace.console.map(({ text }) => text);
    expect(question.shows).toBeDefined();
    const check = { expect: question.shows };
    expect(judge(check, trace.runs, printed)).toBeUndefined();

    const asked = question.predict;
    if (asked?.form === "choose") predict(trace, asked);
    if (asked?.form === "order") {
      expect(locateRun(trace, asked.run).steps.length).toBeGreaterThan(3);
    }
    for (const key of asked?.keys ?? []) {
      valueAt(locateStep(trace, { run: asked.run, at: "end" }), key);
    }
    if (question.kind === "design") {
      const severities = findings(trace).map(({ severity }) => severity);
      expect(severities).not.toContain("warning");
    }
  });
});
