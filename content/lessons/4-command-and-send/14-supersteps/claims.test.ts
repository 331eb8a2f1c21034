import { expect, test } from "vitest";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const checks = "copyright_check, format_check, sensitivity_check";
const fanOut = /(\s+\.addEdge\(START, "\w+"\)){3}/;
const names = '["sensitivity_check", "copyright_check", "format_check"]';

test("updates stream as tasks finish, and merge by node name", async () => {
  const trace = await traceLesson("supersteps/main");
  expect(printed(trace)).toEqual([
    "format_check finished",
    "copyright_check finished",
    "sensitivity_check finished",
    "report finished",
  ]);
  expect(finalState(trace.runs[0])).toMatchObject({
    issues: ["copyright", "format", "sensitivity"],
    seen: [],
    verdict: "reject",
  });
});

test("four tasks in two steps fit a limit of 3", async () => {
  const input = { article: "Hello" };
  const { runs } = await traceLesson("supersteps/main", {
    requests: [{ kind: "invoke", graph: "graph", input, recursionLimit: 3 }],
  });
  expect(pathOf(runs[1])).toBe(`${checks} > report`);
  expect(outcomeOf(runs[1])).toBe("finished");
});

test("a router's list fans out, and still merges by name", async () => {
  const { runs } = await traceLesson("supersteps/main", {
    edits: [[fanOut, `\n.addConditionalEdges(START, () => ${names})`]],
  });
  expect(pathOf(runs[0])).toBe(`${checks} > report`);
  expect(finalState(runs[0])).toMatchObject({
    issues: ["copyright", "format", "sensitivity"],
  });
});

test("END closes one branch, and the others go on", async () => {
  const { runs } = await traceLesson("supersteps/main", {
    edits: [['"format_check", "report"', '"format_check", END']],
  });
  expect(pathOf(runs[0])).toBe(`${checks} > report`);
});

test("a fixed edge takes no list of targets", async () => {
  const { ending } = await traceLesson("supersteps/main", {
    edits: [[fanOut, `\n.addEdge(START, ${names})`]],
  });
  expect(ending).toMatchObject({ error: { name: "UnreachableNodeError" } });
});

test("two equal writes conflict too", async () => {
  const { runs } = await traceLesson("supersteps/mistake", {
    edits: [["Hello!!", "Hello"]],
  });
  expect(outcomeOf(runs[0])).toBe("InvalidUpdateError");
});

test("in two steps, the later write silently replaces the earlier", async () => {
  const { runs } = await traceLesson("supersteps/mistake", {
    edits: [
      ['START, "sensitivity_check"', '"format_check", "sensitivity_check"'],
    ],
  });
  expect(runs[0]?.steps[1]?.after).toMatchObject({ result: "reject" });
  expect(finalState(runs[0])).toMatchObject({ result: "pass" });
  expect(outcomeOf(runs[0])).toBe("finished");
});

test("a router sees its own node's write, and not a sibling's", async () => {
  const input = { article: "password!!" };
  const trace = await traceLesson("supersteps/router", {
    requests: [{ kind: "invoke", graph: "graph", input }],
  });
  expect(finalState(trace.runs[0])).toMatchObject({
    issues: ["format"],
    published: true,
  });
  expect(printed(trace).at(-1)).toBe("the router sees [ 'sensitivity' ]");
  expect(findings(trace)).toEqual([]);
});

test("after a node that follows both checks, the router sees the merge", async () => {
  const { runs } = await traceLesson("supersteps/router", {
    edits: [
      [
        '.addConditionalEdges("sensitivity_check"',
        `.addNode("gather", () => ({}))
        .addEdge("format_check", "gather")
        .addEdge("sensitivity_check", "gather")
        .addConditionalEdges("gather"`,
      ],
    ],
  });
  expect(pathOf(runs[0])).toBe("format_check, sensitivity_check > gather");
  expect(finalState(runs[0])).toMatchObject({ published: false });
});
