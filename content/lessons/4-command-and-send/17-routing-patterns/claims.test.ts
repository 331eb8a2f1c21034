import { expect, test } from "vitest";
import {
  finalState,
  outcomeOf,
  pathOf,
  traceLesson,
} from "../../../trace-lesson.ts";
import { findings } from "../../../../src/trace/findings/index.ts";

const SCRIPT = /messages\.at\(-1\).*"sales"/;

test("a rule decides before the model, and a bad label reaches a person", async () => {
  const { runs } = await traceLesson("routing-patterns/main", {
    requests: [
      {
        kind: "invoke",
        graph: "graph",
        input: { message: "How?", locked: true },
      },
    ],
  });
  expect(runs.map(pathOf)).toEqual([
    "check_rules > ask_model > docs",
    "check_rules > billing",
    "check_rules > ask_model > human",
    "check_rules > human",
  ]);
});

test("when the model is down, rules still work and the rest reach a person", async () => {
  const { runs } = await traceLesson("routing-patterns/main", {
    edits: [[SCRIPT, 'JSON.parse("down")']],
  });
  expect(runs.map(finalState)).toMatchObject([
    { route: "human", reason: expect.stringContaining("model failed") },
    { route: "billing" },
    { route: "human" },
  ]);
});

test("the nearest example wins even at a score of zero", async () => {
  const trace = await traceLesson("routing-patterns/mistake");
  expect(trace.runs.map(pathOf)).toEqual(["match > docs", "match > billing"]);
  expect(trace.runs.map(outcomeOf)).toEqual(["finished", "finished"]);
  expect(finalState(trace.runs[1])).toMatchObject({ score: 0 });
  expect(findings(trace)).toEqual([]);
});

test("a threshold sends weak and split matches to a person", async () => {
  const message = "Hello, a refund please";
  const { runs } = await traceLesson("routing-patterns/semantic", {
    requests: [{ kind: "invoke", graph: "graph", input: { message } }],
  });
  expect(runs.map(pathOf)).toEqual([
    "match > billing",
    "match > human",
    "match > human",
  ]);
  expect(finalState(runs[2])).toMatchObject({ score: 0.71 });
});

test("the state's enum refuses an invented label", async () => {
  const { runs } = await traceLesson("routing-patterns/main", {
    edits: [['team.data ?? "human"', "text.toLowerCase()"]],
  });
  expect(runs[2]?.outcome).toMatchObject({
    error: { message: expect.stringContaining('field "route"') },
  });
});
