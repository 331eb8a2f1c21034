import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLOCKED_STORAGE, FakeStorage } from "./fake-storage.ts";
import { markKey, markText, readMark } from "./marks.ts";

const COURSE = [
  { slug: "a", exercises: ["a/1"] },
  { slug: "b", exercises: ["b/1", "b/2"] },
  { slug: "c", exercises: [] },
];
let storage, window, tab;

/** Modules of its own, on the shared storage. */
async function openTab() {
  vi.resetModules();
  return { ...(await import("./progress.ts")), ...(await import("./standing.ts")) };
}

const upNext = () =>
  tab.lessonToContinue(COURSE.map((lesson) => ({ slug: lesson.slug, ...tab.standingIn(lesson) })))
    ?.slug;

beforeEach(async () => {
  window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("localStorage", (storage = new FakeStorage()));
  tab = await openTab();
});
afterEach(() => vi.unstubAllGlobals());

test("seeing a solution is recorded apart from solving", () => {
  tab.markSolutionSeen("b/1");
  expect(tab.standingIn(COURSE[1])).toMatchObject({
    state: "visited",
    solved: 0,
    solutionsSeen: 1,
  });
  tab.markSolved("b/1");
  tab.markSolved("b/2");
  tab.markSolutionSeen("b/2");
  expect(tab.standingIn(COURSE[1])).toMatchObject({ state: "done", solved: 2, solutionsSeen: 2 });
  expect(["b/1", "b/2"].map((id) => readMark({ kind: "unaided", id }))).toEqual([0, 1]);
});

test("two tabs keep each other's marks, and neither lowers one", async () => {
  const other = await openTab();
  tab.markHintsShown("a/1", 3);
  other.markHintsShown("a/1", 1);
  other.markSolved("a/1");
  expect(tab.exerciseProgress("a/1")).toEqual({ solved: true, solutionSeen: false, hints: 3 });
});

test("continue leads to the last lesson opened, then on, then back to what was skipped", () => {
  expect(upNext()).toBe("a");
  tab.markVisited("b");
  tab.markSolved("b/1");
  expect(upNext()).toBe("b");
  tab.markSolved("b/2");
  expect(upNext()).toBe("c");
  tab.markVisited("c");
  tab.markVisited("b");
  expect(upNext()).toBe("a");
  tab.markSolved("a/1");
  expect(upNext()).toBeUndefined();
});

test("a visit dated by a clock that ran ahead does not hold continue back", () => {
  storage.setItem(markKey({ kind: "visited", id: "a" }), markText(Date.now() * 2));
  tab.markVisited("b");
  expect(upNext()).toBe("b");
});

test.each([
  ["full", () => (storage.quota = 0)],
  ["blocked", () => vi.stubGlobal("localStorage", BLOCKED_STORAGE)],
])("with storage %s a mark lasts for the page, and the problem is named", (problem, spoil) => {
  spoil();
  tab.markSolved("a/1");
  expect(tab.exerciseProgress("a/1").solved).toBe(true);
  expect(tab.progressProblem()).toBe(problem);
});

test("a damaged mark is replaced, and a newer version's is left alone", () => {
  const [damaged, newer] = ["a", "b"].map((id) => markKey({ kind: "hints", id }));
  storage.setItem(damaged, "{");
  storage.setItem(newer, '{"format":"superstep-progress","version":2}');
  tab.markHintsShown("a", 1);
  tab.markHintsShown("b", 1);
  expect(storage.getItem(damaged)).toBe(markText(1));
  expect(storage.getItem(newer)).toContain('"version":2');
  expect(tab.progressProblem()).toBe("newer");
});

test("a page restored by the Back button reads progress and watched items again", async () => {
  const { watchItem } = await import("./storage.ts");
  const [onProgress, onItem] = [vi.fn(), vi.fn()];
  tab.onProgress(onProgress);
  watchItem("a", onItem);
  for (const persisted of [false, true]) {
    window.dispatchEvent(Object.assign(new Event("pageshow"), { persisted }));
  }
  expect(onProgress).toHaveBeenCalledOnce();
  expect(onItem).toHaveBeenCalledOnce();
});
