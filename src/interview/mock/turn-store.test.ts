import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeStorage } from "../../learner/fake-storage.ts";
import { newMock } from "../../learner/mocks/mock.ts";
import { loadMock, saveMock } from "../../learner/mocks/store.ts";
import { answerIn, answerLanguage, answerTurn, turnStore } from "./turn-store.ts";

const [TYPESCRIPT, PYTHON] = [{ "main.ts": "mine" }, { "main.py": "mine" }];
const [typescript, python] = [turnStore("m", 0, "typescript"), turnStore("m", 0, "python")];
const answer = () => loadMock("m").turns[0].files;

beforeEach(() => {
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("dispatchEvent", () => {});
  saveMock(newMock("m", 15, ["task"], Date.now()));
});
afterEach(() => void vi.unstubAllGlobals());

test("the answer is the code last shown, and the other language's is kept", () => {
  typescript.save(TYPESCRIPT, true);
  answerIn("m", 0, "python");
  expect([answer(), python.load()]).toEqual([TYPESCRIPT, { kind: "none" }]);

  python.save(PYTHON, true);
  expect(answerLanguage("m", 0)).toBe("python");
  expect(typescript.load()).toEqual({ kind: "saved", program: TYPESCRIPT });
  answerIn("m", 0, "typescript");
  expect(answer()).toEqual(TYPESCRIPT);

  typescript.save(TYPESCRIPT, false);
  expect([answer(), typescript.load()]).toEqual([PYTHON, { kind: "none" }]);
});

test("a submitted answer keeps its language", () => {
  typescript.save(TYPESCRIPT, true);
  python.save(PYTHON, true);
  answerTurn("m", 0, { submitted: true });
  answerIn("m", 0, "typescript");
  expect(answer()).toEqual(PYTHON);
});
