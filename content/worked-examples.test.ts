import { describe, expect, test } from "vitest";
import { finalState, outcomeOf, pathOf, traceLesson } from "./trace-lesson.ts";

describe("the order lookup", () => {
  test("A123 is found and answered in three snapshots", async () => {
    const [run] = (await traceLesson("state-node-edge/main")).runs;
    expect(pathOf(run)).toBe("lookup_order > compose_answer");
    expect(run?.steps).toHaveLength(3);
    expect(finalState(run)).toEqual({
      order_id: "A123",
      found: true,
      status: "shipped",
      answer: "Order A123 is shipped.",
      events: ["order found", "answered"],
    });
  });

  test("X999 is not found and never gets a status", async () => {
    const [, run] = (await traceLesson("state-node-edge/main")).runs;
    expect(pathOf(run)).toBe("lookup_order > cannot_answer");
    expect(run?.steps).toHaveLength(3);
    expect(finalState(run)).toMatchObject({ order_id: "X999", found: false });
    expect(finalState(run)).not.toHaveProperty("status");
  });
});

describe("the evidence loop", () => {
  const twoRounds = "search > check > search > check";

  async function withLimit(recursionLimit: number) {
    const input = { question: "opened item" };
    const { runs } = await traceLesson("evidence-loop/main", {
      requests: [{ kind: "invoke", graph: "graph", input, recursionLimit }],
    });
    expect(runs.at(-1)?.recursionLimit).toBe(recursionLimit);
    return runs.at(-1);
  }

  test("an opened item finds the policy at the second attempt", async () => {
    const [run] = (await traceLesson("evidence-loop/main")).runs;
    expect(pathOf(run)).toBe(twoRounds);
    expect(finalState(run)).toMatchObject({
      status: "found",
      attempts: 2,
      source_id: "policy-v3",
    });
  });

  test("a free gift exhausts both attempts", async () => {
    const [, run] = (await traceLesson("evidence-loop/main")).runs;
    expect(pathOf(run)).toBe(twoRounds);
    expect(finalState(run)).toMatchObject({ status: "exhausted", attempts: 2 });
  });

  test("a limit of 2 throws after one round", async () => {
    const run = await withLimit(2);
    expect(pathOf(run)).toBe("search > check");
    expect(outcomeOf(run)).toBe("GraphRecursionError");
  });

  test("a limit of 4 reaches found and still throws", async () => {
    const run = await withLimit(4);
    expect(pathOf(run)).toBe(twoRounds);
    expect(finalState(run)).toMatchObject({ status: "found" });
    expect(outcomeOf(run)).toBe("GraphRecursionError");
  });

  test("a limit of 5 passes", async () => {
    expect(outcomeOf(await withLimit(5))).toBe("finished");
  });
});

describe.each(["by-edge", "main"])("the joke loop in %s.ts", (program) => {
  const round = "generate_joke > judge_joke";

  test("ends when the second joke is funny", async () => {
    const [run] = (await traceLesson(`command/${program}`)).runs;
    expect(pathOf(run)).toBe(`${round} > ${round}`);
    expect(finalState(run)).toMatchObject({ verdict: "FUNNY", attempts: 2 });
    expect(outcomeOf(run)).toBe("finished");
  });

  test("stops after three rounds when no joke is funny", async () => {
    const [, run] = (await traceLesson(`command/${program}`)).runs;
    expect(pathOf(run)).toBe(`${round} > ${round} > ${round}`);
    expect(finalState(run)).toMatchObject({ verdict: "FLAT", attempts: 3 });
    expect(outcomeOf(run)).toBe("finished");
  });
});

describe("the audit", () => {
  const path = "dispatch > copyright_check, format_check, sensitivity_check";

  test("three Sends share a step and append in Send order", async () => {
    const [run] = (await traceLesson("send/main")).runs;
    expect(pathOf(run)).toBe(path);
    expect(finalState(run)).toMatchObject({
      issues: ["sensitivity", "copyright", "format"],
    });
  });

  test("without a reducer their writes conflict", async () => {
    const [run] = (await traceLesson("send/mistake")).runs;
    expect(pathOf(run)).toBe(path);
    expect(outcomeOf(run)).toBe("InvalidUpdateError");
  });
});
