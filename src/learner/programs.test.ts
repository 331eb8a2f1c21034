import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLOCKED_STORAGE, FakeStorage } from "./fake-storage.ts";
import {
  loadProgram,
  programKey,
  removeProgram,
  saveProgram,
  storedProgramIds,
} from "./programs.ts";

const saved = {
  name: "退款",
  template: "starter",
  createdAt: 1,
  updatedAt: 2,
  files: { "main.ts": "" },
};
const stored = (changes) =>
  JSON.stringify({ format: "superstep-program", version: 1, ...saved, ...changes });
let storage;

beforeEach(() => vi.stubGlobal("localStorage", (storage = new FakeStorage())));
afterEach(() => vi.unstubAllGlobals());

test("each program is saved, listed and removed on its own", () => {
  storage.setItem("superstep:progress:visited:a", "not a program");
  saveProgram("a", saved);
  saveProgram("b", { ...saved, name: "other" });
  expect(storedProgramIds()).toEqual(["a", "b"]);
  expect(storage.getItem(programKey("a"))).toBe(stored({}));
  removeProgram("b");
  expect(loadProgram("a")).toEqual({ kind: "saved", saved });
  expect(loadProgram("b")).toEqual({ kind: "none" });
});

test.each([
  ["damaged", stored({}).slice(0, -9)],
  ["damaged", "null"],
  ["damaged", stored({ format: "other" })],
  ["damaged", stored({ name: 7 })],
  ["damaged", stored({ updatedAt: 1e20 })],
  ["damaged", stored({ files: { "other.ts": "" } })],
  ["newer", stored({ version: 2 })],
])("a %s program is kept until it is removed: %s", (kind, text) => {
  storage.setItem(programKey("a"), text);
  expect(saveProgram("a", saved)).toBe(kind);
  expect(loadProgram("a")).toEqual({ kind, text });
  removeProgram("a");
  expect(saveProgram("a", saved)).toBeUndefined();
});

test("full storage is reported, and the last version survives", () => {
  saveProgram("a", saved);
  storage.quota = storage.used;
  expect(saveProgram("a", { ...saved, files: { "main.ts": "longer" } })).toBe("full");
  expect(loadProgram("a")).toEqual({ kind: "saved", saved });
});

test("blocked storage is reported, and lists nothing", () => {
  vi.stubGlobal("localStorage", BLOCKED_STORAGE);
  expect(saveProgram("a", saved)).toBe("blocked");
  expect(loadProgram("a")).toEqual({ kind: "blocked" });
  expect(storedProgramIds()).toEqual([]);
});
