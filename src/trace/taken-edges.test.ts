import { expect, test } from "vitest";
import { recordProgram } from "../runtime/node/record.ts";
import { SAMPLE_PROGRAMS } from "../workbench/graph/sample-programs.ts";
import { fold } from "./fold.ts";
import { takenEdges } from "./taken-edges.ts";

/** For each step after the input, the edges that it took. */
async function journey(source: string) {
  const { steps } = fold((await recordProgram({ "main.ts": source })).events).runs[0];
  return steps.slice(1).map((step) =>
    takenEdges(step)
      .map(({ from, kind, to }) => `${from} ${kind} ${to}`)
      .sort(),
  );
}

test("a branch takes only the chosen route, and its last step reaches END", async () => {
  expect(await journey(SAMPLE_PROGRAMS.branch)).toEqual([
    ["__start__ fixed lookup_order"],
    ["compose_answer fixed __end__", "lookup_order conditional compose_answer"],
  ]);
});

test("a goto is a Command edge, back to a node or on to END", async () => {
  expect((await journey(SAMPLE_PROGRAMS.command)).slice(2)).toEqual([
    ["judge_joke command generate_joke"],
    ["generate_joke fixed judge_joke", "judge_joke command __end__"],
  ]);
});

test("many Sends to one node are one edge", async () => {
  expect((await journey(SAMPLE_PROGRAMS.send))[1]).toEqual([
    "dispatch send check_image",
    "dispatch send check_text",
  ]);
});

test.each([
  ["join", "join"],
  ["deferred", "fixed"],
] as const)(
  "edges into a %s node count when it runs, however long they waited",
  async (name, kind) => {
    expect((await journey(SAMPLE_PROGRAMS[name])).slice(1)).toEqual([
      ["grind fixed brew"],
      [`boil ${kind} serve`, `brew ${kind} serve`, "serve fixed __end__"],
    ]);
  },
);

test("a run that hits its recursion limit does not reach END", async () => {
  const limited = SAMPLE_PROGRAMS.loop.replace(
    "{ configurable",
    "{ recursionLimit: 4, configurable",
  );
  expect((await journey(limited)).at(-1)).toEqual(["search fixed check"]);
});
