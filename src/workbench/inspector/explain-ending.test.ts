import { expect, test } from "vitest";
import { explainEnding } from "./explain-ending.ts";

test.each([
  ["programBytes", "200 kB", "200 kB"],
  ["programFiles", "20 files", "20 个"],
  ["runningMs", "30 s", "30 秒"],
  ["traceSteps", "20,000 steps", "20,000 步"],
  ["traceBytes", "64 MB", "64 MB"],
])("the %s limit is named with its amount in both languages", (limit, en, zh) => {
  expect(explainEnding({ kind: "limit", limit }, undefined, "en").advice[0]).toContain(en);
  expect(explainEnding({ kind: "limit", limit }, undefined, "zh").advice[0]).toContain(zh);
});

test("a missing model client points to the scripted model", () => {
  const error = { name: "Error", message: "no", missingImport: "@langchain/openai" };
  for (const lang of ["en", "zh"]) {
    const { advice } = explainEnding({ kind: "failed", error }, { error, caught: false }, lang);
    expect(advice).toEqual([expect.stringContaining("FakeListChatModel")]);
  }
});

test("an error code with no remedy adds no advice", () => {
  const error = { name: "Error", message: "no", code: "constructor" };
  const explanation = explainEnding({ kind: "failed", error }, { error, caught: false }, "en");
  expect(explanation).toEqual({ title: "Error", message: "no", advice: [] });
});

test("finishing and stopping need no explanation", () => {
  expect(explainEnding({ kind: "finished" }, undefined, "en")).toBeUndefined();
  expect(explainEnding({ kind: "stopped" }, undefined, "en")).toBeUndefined();
});
