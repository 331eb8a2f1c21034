import { afterEach, expect, test, vi } from "vitest";
import { saveDraft } from "../../learner/drafts.ts";
import { FakeStorage } from "../../learner/fake-storage.ts";
import { saveProject } from "../../workbench/export/save-project.ts";
import { downloadProject } from "./download-project.ts";

vi.mock("../../workbench/export/save-project.ts", () => ({ saveProject: vi.fn() }));
afterEach(() => void vi.unstubAllGlobals());

function downloaded(codeLanguage, finishedInPython) {
  vi.stubGlobal("document", { documentElement: { dataset: { codeLanguage } } });
  const finished = { "main.ts": "finished" };
  downloadProject({ lang: "en", draftId: "lesson/a/b", tab: "b", finished, finishedInPython });
  return saveProject.mock.lastCall[0];
}

test("the project is in the chosen language, if the lesson has it", () => {
  const twin = { "main.py": "finished" };
  vi.stubGlobal("localStorage", new FakeStorage());
  saveDraft("lesson/a/b", { "main.ts": "mine" });
  expect(downloaded("python", twin)).toEqual(twin);

  saveDraft("lesson/a/b.py", { "main.py": "mine" });
  expect(downloaded("python", twin)).toEqual({ "main.py": "mine" });
  expect(downloaded("typescript", twin)).toEqual({ "main.ts": "mine" });
  expect(downloaded("python", undefined)).toEqual({ "main.ts": "mine" });
});
