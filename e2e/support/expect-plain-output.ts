import { expect } from "@playwright/test";
import type { TraceEvent } from "../../src/trace/events.ts";

/** The events must print and end as `plain`, a result of `runInPlainNode`, does. */
export function expectOutputOf(plain, events: readonly TraceEvent[], name: string) {
  const printed = (stream: string) =>
    events.map((event) => (event.stream === stream ? event.text : "")).join("");
  const { ending } = events.at(-1);

  expect(plain.stdout, name).not.toBe("");
  expect(printed("stdout"), name).toBe(plain.stdout);
  expect(ending.kind, name).toBe(plain.failed ? "failed" : "finished");
  if (plain.failed) expect(plain.stderr).toContain(`${ending.error.name}: ${ending.error.message}`);
  else expect(printed("stderr"), name).toBe(plain.stderr);
}
