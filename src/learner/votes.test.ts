import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeStorage } from "./fake-storage.ts";
import { raiseMark } from "./marks.ts";
import { castVote, isSettled, settle, voteOn } from "./votes.ts";

beforeEach(() => {
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.useFakeTimers({ now: 5000 });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("the latest vote stands, even if the clock goes back", () => {
  castVote("a", "true");
  castVote("a", "false");
  expect(voteOn("a")).toBe("false");
  vi.setSystemTime(1000);
  castVote("a", "true");
  expect([voteOn("a"), voteOn("b")]).toEqual(["true", undefined]);
});

test("a settled myth takes no new vote", () => {
  castVote("a", "partly");
  settle("a");
  castVote("a", "false");
  expect([isSettled("a"), voteOn("a")]).toEqual([true, "partly"]);
});

test("reading the verdict without a vote leaves the myth open", () => {
  settle("a");
  castVote("a", "true");
  expect([isSettled("a"), voteOn("a")]).toEqual([false, "true"]);
});

test("of two browsers' votes, the later stands", () => {
  castVote("a", "partly");
  raiseMark({ kind: "vote", id: "a/false", value: 4000 });
  expect(voteOn("a")).toBe("partly");
  raiseMark({ kind: "vote", id: "a/true", value: 6000 });
  expect(voteOn("a")).toBe("true");
});
