import { expect } from "@playwright/test";
import type { Program } from "../../src/engine/program.ts";
import type { TraceEvent } from "../../src/trace/events.ts";
import { runInPlainNode } from "./plain-node.ts";

const plainRuns = new Map();

/** The events must print and end as the program does under Node with nothing of this project's. */
export async function expectOutputOfPlainNode(
  name: string,
  program: Program,
  events: readonly TraceEvent[],
) {
  if (!plainRuns.has(program)) plainRuns.set(program, await runInPlainNode(program));
  const plain = plainRuns.get(program);
  const printed = (stream: string) =>
    events.map((event) => (event.stream === stream ? event.text : "")).join("");
  const { ending } = events.at(-1);

  expect(plain.stdout, name).not.toBe("");
  expect(printed("stdout"), name).toBe(plain.stdout);
  expect(ending.kind, name).toBe(plain.failed ? "failed" : "finished");
  if (plain.failed) expect(plain.stderr).toContain(`${ending.error.name}: ${ending.error.message}`);
  else expect(printed("stderr"), name).toBe(plain.stderr);
}
