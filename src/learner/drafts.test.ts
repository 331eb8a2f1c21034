import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { discardDraft, draftKey, loadDraft, saveDraft } from "./drafts.ts";

const program = { "main.ts": 'console.log("你好")\n' };
let items;

function failWith(name) {
  return () => {
    throw new DOMException("refused", name);
  };
}

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("each draft is saved under its own key, with a format version", () => {
  saveDraft("a", program);
  saveDraft("b", { "main.ts": "" });
  expect(loadDraft("a")).toEqual({ kind: "saved", program });
  expect(loadDraft("b")).toEqual({ kind: "saved", program: { "main.ts": "" } });
  expect(JSON.parse(items.get(draftKey("a")))).toMatchObject({ version: 1 });
});

test("saving no program removes the draft", () => {
  saveDraft("a", program);
  saveDraft("a", undefined);
  expect(loadDraft("a")).toEqual({ kind: "none" });
});

test.each([
  ["damaged", '{"format":"superstep-draft","version":1,"fil'],
  ["damaged", "null"],
  ["damaged", '{"format":"other","version":1,"files":{"main.ts":""}}'],
  ["damaged", '{"format":"superstep-draft","version":1,"files":{"main.ts":7}}'],
  ["damaged", '{"format":"superstep-draft","version":1,"files":{}}'],
  ["newer", '{"format":"superstep-draft","version":2}'],
])("a %s draft is kept until it is discarded: %s", (kind, text) => {
  items.set(draftKey("a"), text);
  expect(saveDraft("a", program)).toBe(kind);
  expect(saveDraft("a", undefined)).toBe(kind);
  expect(loadDraft("a")).toEqual({ kind, text });
  discardDraft("a");
  expect(saveDraft("a", program)).toBeUndefined();
});

test("full storage is reported, and the last draft survives", () => {
  saveDraft("a", program);
  localStorage.setItem = failWith("QuotaExceededError");
  expect(saveDraft("a", { "main.ts": "longer" })).toBe("full");
  expect(loadDraft("a")).toEqual({ kind: "saved", program });
});

test("blocked storage is reported", () => {
  localStorage.getItem = localStorage.setItem = failWith("SecurityError");
  expect(loadDraft("a")).toEqual({ kind: "blocked" });
  expect(saveDraft("a", program)).toBe("blocked");
});
