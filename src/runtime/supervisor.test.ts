import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../trace/limits.ts";
import { refusalOf } from "./program-limits.ts";
import { Supervisor } from "./supervisor.ts";

const FINISHED = { type: "exit", ending: { kind: "finished" } };
const STEP = {
  type: "step",
  run: 0,
  number: 1,
  state: null,
  tasks: [{ node: "a", trigger: { kind: "edge" }, input: null }],
};

function supervised() {
  vi.useFakeTimers();
  const heard = [];
  const kill = vi.fn();
  const supervisor = new Supervisor((events) => events.forEach((event) => heard.push(event)), kill);
  supervisor.begin();
  const send = (events) => supervisor.receive(JSON.stringify(events));
  return { supervisor, heard, kill, send, execution: supervisor.execution(() => undefined) };
}

afterEach(() => vi.useRealTimers());

test("running time is limited, and a pause between requests does not count", () => {
  const { heard, kill, send, execution } = supervised();
  vi.advanceTimersByTime(LIMITS.runningMs - 1);
  send([FINISHED]);
  vi.advanceTimersByTime(10 * LIMITS.runningMs);
  expect(execution.ready).toBe(true);
  execution.request({ kind: "invoke", graph: 0, input: {} });
  vi.advanceTimersByTime(LIMITS.runningMs);
  expect(heard.at(-1).ending).toEqual({ kind: "limit", limit: "runningMs" });
  expect(kill).toHaveBeenCalledOnce();
});

test("the 30 s begin once the runtime has loaded", () => {
  vi.useFakeTimers();
  const supervisor = new Supervisor(vi.fn(), vi.fn());
  vi.advanceTimersByTime(60_000);
  supervisor.begin();
  vi.advanceTimersByTime(29_999);
  expect(supervisor.state).toBe("busy");
  vi.advanceTimersByTime(1);
  expect(supervisor.state).toBe("over");
});

test("the step after the last allowed ends the program, and the earlier ones are kept", () => {
  const { heard, send } = supervised();
  send(Array(LIMITS.traceSteps).fill(STEP));
  expect(heard.at(-1)).toEqual(STEP);
  send([STEP]);
  expect(heard).toHaveLength(LIMITS.traceSteps + 1);
  expect(heard.at(-1).ending).toEqual({ kind: "limit", limit: "traceSteps" });
});

test("a trace may take 64 MB, counted in bytes, and not one more", () => {
  const last = JSON.stringify([STEP]);
  const wide = JSON.stringify([{ type: "output", stream: "stdout", text: "字".repeat(1000) }]);
  const first = wide.padEnd(64_000_000 - 2000 - last.length);
  const endOf = (batch) => {
    const { supervisor, heard } = supervised();
    supervisor.receive(first);
    supervisor.receive(batch);
    expect(heard.map(({ type }) => type)).toEqual(["output", expect.any(String)]);
    return heard[1];
  };
  expect(endOf(last)).toEqual(STEP);
  expect(endOf(`${last} `).ending).toEqual({ kind: "limit", limit: "traceBytes" });
});

test.for([
  "not JSON",
  { not: "text" },
  '[{"type":"unknown"}]',
  '[{"type":"commit","run":0,"state":{"set":{"$":"map","entries":1}}}]',
])("a forged batch ends the program: %j", (batch) => {
  const { supervisor, heard } = supervised();
  supervisor.receive(batch);
  expect(heard).toEqual([{ type: "exit", ending: { kind: "broken", cause: "protocol" } }]);
});

test("stopping an idle program kills it without a second exit", () => {
  const { heard, kill, send, execution } = supervised();
  send([FINISHED, STEP]);
  execution.stop();
  expect(heard).toEqual([FINISHED]);
  expect(kill).toHaveBeenCalledOnce();
  expect(execution.ready).toBe(false);
});

test("a program is refused just past its size and its number of files", () => {
  const files = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.ts`, ""]));
  expect(refusalOf(files(LIMITS.programFiles))).toBeUndefined();
  expect(refusalOf(files(LIMITS.programFiles + 1)).limit).toBe("programFiles");
  expect(refusalOf({ "main.ts": "é".repeat(LIMITS.programBytes / 2) })).toBeUndefined();
  expect(refusalOf({ "main.ts": `${"é".repeat(LIMITS.programBytes / 2)};` }).limit).toBe(
    "programBytes",
  );
});
