import { expect, test } from "vitest";
import { findings } from "../../../../src/trace/findings/index.ts";
import { historyOf } from "../../../../src/trace/history.ts";
import {
  finalState,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

test("the history has five checkpoints, and the customer gets three replies", async () => {
  const trace = await traceLesson("time-travel/main");
  const lines = printed(trace);
  expect(lines.slice(1, 6).map((line) => parseInt(line))).toEqual([
    3, 2, 1, 0, -1,
  ]);
  expect(lines.filter((line) => line.startsWith("sent:"))).toHaveLength(3);
  expect(finalState(trace.runs[1])).toMatchObject({ intent: "refund" });
  expect(findings(trace)).toEqual([]);
});

test("the thread stands at the fork, and the old checkpoints are intact", async () => {
  const probe = `
    for (const at of [thread, config, history[0].config]) {
      console.log((await graph.getState(at)).values.intent);
    }`;
  const trace = await traceLesson("time-travel/main", {
    edits: [[/$/, probe]],
  });
  expect(printed(trace).slice(-3)).toEqual(["delay", "refund", "refund"]);
});

test("spreading the old values doubles the events", async () => {
  const { runs } = await traceLesson("time-travel/main", {
    edits: [
      [
        'config, { intent: "delay" }',
        'config, { ...before("refund").values, intent: "delay" }',
      ],
    ],
  });
  expect(runs[2].steps[0].after).toMatchObject({
    events: ["loaded", "detected", "loaded", "detected"],
  });
});

test("asNode chooses whose edges are followed", async () => {
  const { runs } = await traceLesson("time-travel/mistake", {
    edits: [['{ intent: "delay" }', '$&, "detect"']],
  });
  expect(pathOf(runs[1])).toBe("delay");
});

test("after a parallel step, an update must name its node", async () => {
  const probe = `
    const both = { configurable: { thread_id: "both" } };
    await graph.invoke({ order_id: "A123" }, both);
    for await (const saved of graph.getStateHistory(both)) {
      if (!saved.next.includes("compose_answer")) continue;
      await graph.updateState(saved.config, { status: "lost" }).catch(({ message }) => console.log(message));
    }`;
  const trace = await traceLesson("checkpoints/recover", {
    edits: [[/$/, probe]],
  });
  expect(printed(trace).join("\n")).toContain("Ambiguous update");
});

test("a fork with other text detects again, beside the replay", async () => {
  const trace = await traceLesson("time-travel/main", {
    requests: [
      ({ runs: [first] }) => ({
        kind: "fork",
        run: first.id,
        checkpoint: first.steps[1].checkpoint,
        update: { text: "Please call me." },
        writers: [{ node: "load_ticket", goto: [] }],
      }),
    ],
  });
  const [first, replay, , fork] = trace.runs;
  expect(pathOf(fork)).toBe("detect > other");
  const branches = historyOf(trace, first).branches.get(first.steps[1]);
  expect(branches.map(([{ run }]) => run.id)).toEqual([replay.id, fork.id]);
});

test("an update at the end of the thread runs no node, and raises no finding", async () => {
  const trace = await traceLesson("time-travel/mistake");
  expect(pathOf(trace.runs[1])).toBe("");
  expect(printed(trace).at(-1)).toMatch(/intent: 'delay', reply: 'Your refund/);
  expect(findings(trace)).toEqual([]);
});

test("a paused checkpoint keeps its first answer, and a fork of it asks afresh", async () => {
  const probe = `
    const { config } = await graph.getState(yours);
    const decide = async (resume, at) =>
      console.log((await graph.invoke(new Command({ resume }), at)).decision);
    await decide("approve", yours);
    await decide("reject", config);
    const fork = await graph.updateState(config, { draft: "Second draft" });
    console.log(isInterrupted(await graph.invoke(null, fork)));
    await decide("reject", yours);`;
  const trace = await traceLesson("interrupt/main", { edits: [[/$/, probe]] });
  expect(printed(trace).slice(-4)).toEqual([
    "approve",
    "approve",
    "true",
    "reject",
  ]);
});
