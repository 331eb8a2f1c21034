import { expect, test } from "vitest";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const once = "make_cover, translate > proofread > publish";

test("separate edges publish the draft, then publish again", async () => {
  const trace = await traceLesson("fan-in/mistake");
  expect(pathOf(trace.runs[0])).toBe(
    "make_cover, translate > proofread, publish > publish",
  );
  expect(printed(trace)).toEqual([
    "Published with: cover, draft",
    "Published with: cover, draft, final",
  ]);
  expect(findings(trace)).toMatchObject([
    { id: "join-ran-twice", node: "publish" },
  ]);
});

test("a slow cover holds up the step, and changes nothing else", async () => {
  const { runs } = await traceLesson("fan-in/mistake", {
    edits: [
      [
        '() => ({ ready: ["cover"] })',
        'async () => { await new Promise((done) => setTimeout(done, 200)); return { ready: ["cover"] }; }',
      ],
    ],
  });
  expect(pathOf(runs[0])).toBe(
    "make_cover, translate > proofread, publish > publish",
  );
});

test("a list edge remembers the branch that came first", async () => {
  const [run] = (await traceLesson("fan-in/main")).runs;
  expect(pathOf(run)).toBe(once);
  expect(run?.steps[1]?.waiting).toMatchObject([
    { node: "publish", arrived: ["make_cover"], missing: ["proofread"] },
  ]);
});

test("a list edge with a skipped source finishes without its node", async () => {
  const trace = await traceLesson("fan-in/optional");
  expect(trace.runs.map(pathOf)).toEqual(["make_cover", once]);
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(findings(trace)).toMatchObject([
    { id: "join-never-ran", node: "publish" },
  ]);
});

test("a deferred node runs once, whichever branches ran", async () => {
  const trace = await traceLesson("fan-in/defer");
  expect(trace.runs.map(pathOf)).toEqual(["make_cover > publish", once]);
  expect(findings(trace)).toEqual([]);
});

test("defer does not rescue a list edge", async () => {
  const { runs } = await traceLesson("fan-in/optional", {
    edits: [['"publish", publish', "$&, { defer: true }"]],
  });
  expect(pathOf(runs[0])).toBe("make_cover");
});

const unrelated = `.addNode("archive", () => ({}))
  .addEdge("proofread", "archive")
  .compile()`;

test.each([
  ["a list edge ignores", "optional", "archive, publish"],
  ["a deferred node waits for", "defer", "archive > publish"],
])("%s work that does not lead to it", async (_, program, ending) => {
  const { runs } = await traceLesson(`fan-in/${program}`, {
    edits: [[".compile()", unrelated]],
  });
  expect(pathOf(runs[1])).toBe(`make_cover, translate > proofread > ${ending}`);
});

test("two deferred nodes are released together", async () => {
  const { runs } = await traceLesson("fan-in/defer", {
    edits: [['["final"] })', "$&, { defer: true }"]],
  });
  expect(pathOf(runs[1])).toBe(
    "make_cover, translate > proofread, publish > publish",
  );
});
