import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLOCKED_STORAGE, FakeStorage } from "../fake-storage.ts";
import { exportAll, importFile } from "../transfer/transfer.ts";
import { answered, ended, newMock, timeLeft } from "./mock.ts";
import {
  allMocks,
  changeMock,
  deleteMock,
  loadMock,
  mockKey,
  mockProblem,
  saveMock,
} from "./store.ts";

const MINUTE = 60_000;
const START = 100 * MINUTE;
const mock = newMock("a", 15, ["one", "two"], START);

beforeEach(() => vi.stubGlobal("localStorage", new FakeStorage()));
afterEach(() => vi.unstubAllGlobals());

test("the time left follows the clock, between nothing and the whole length", () => {
  const left = [-5, 0, 4, 15, 900].map((after) => timeLeft(mock, START + after * MINUTE) / MINUTE);
  expect(left).toEqual([15, 15, 11, 0, 0]);
});

test("an answer that comes too late ends the interview at its deadline, for good", () => {
  const late = answered(mock, 0, { notes: "late" }, START + 60 * MINUTE);
  expect(late).toEqual({ ...mock, endedAt: START + 15 * MINUTE });
  expect(answered(late, 0, { notes: "with the clock put back" }, START)).toEqual(late);
  expect(ended(mock, START + MINUTE).endedAt).toBe(START + MINUTE);
});

test("a submitted answer is final, but its follow-ups are not", () => {
  const final = answered(mock, 1, { reply: ["0"], submitted: true }, START);
  expect(answered(final, 1, { reply: ["1"] }, START)).toBe(final);
  expect(answered(final, 1, { followUpNotes: ["x"] }, START).turns[1].followUpNotes).toEqual(["x"]);
});

test.for([
  ["not JSON", "{"],
  ["newer", JSON.stringify({ format: "superstep-mock", version: 2, ...mock })],
  ["out of range", JSON.stringify({ format: "superstep-mock", version: 1, ...mock, position: 2 })],
])("a record that is %s is counted, and left as it is", ([, text]) => {
  localStorage.setItem(mockKey("a"), text);
  changeMock("a", (stored) => ended(stored, START));
  expect(allMocks()).toEqual({ mocks: [], unreadable: [mockKey("a")] });
  expect(localStorage.getItem(mockKey("a"))).toBe(text);
});

test("with storage blocked an interview lasts as long as the page, and says so", () => {
  vi.stubGlobal("localStorage", BLOCKED_STORAGE);
  saveMock(mock);
  changeMock("a", (stored) => answered(stored, 0, { notes: "kept" }, START));
  expect([loadMock("a").turns[0].notes, mockProblem()]).toEqual(["kept", "blocked"]);
  deleteMock("a");
  expect(allMocks().mocks).toEqual([]);
});

test("a version 1 export opens whole, and is exported again", async () => {
  const file = readFileSync(new URL("../transfer/fixtures/export-v1-mocks.json", import.meta.url));
  const [section] = JSON.parse(file.toString()).sections;
  await importFile(new Blob([file]));
  expect(allMocks().mocks).toEqual(section.entries);
  expect(JSON.parse(exportAll().text).sections).toContainEqual(section);
});
