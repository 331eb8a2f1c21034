import { afterEach, expect, test, vi } from "vitest";
import { FakeStorage } from "../../learner/fake-storage.ts";
import { hasUnsavedWork } from "../../learner/unsaved.ts";
import { exampleStore, THROWAWAY_STORE } from "./draft-store.ts";
import { Draft } from "./draft.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["a saved edit", exampleStore("a/main"), "short", false],
  ["an edit too large for what storage has left", exampleStore("a/main"), "x".repeat(2000), true],
  ["an edit in a throwaway workbench", THROWAWAY_STORE, "short", true],
])("whether a reload would lose %s is known", (_, store, code, lost) => {
  vi.stubGlobal("localStorage", Object.assign(new FakeStorage(), { quota: 1000 }));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  const draft = new Draft(store, { "main.ts": "" });
  const disconnect = draft.connect();
  expect(hasUnsavedWork()).toBe(false);
  draft.edit("main.ts", code);
  expect(hasUnsavedWork()).toBe(lost);
  disconnect();
  expect(hasUnsavedWork()).toBe(false);
});
