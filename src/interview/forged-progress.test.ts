import * as fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { afterEach, expect, test, vi } from "vitest";
import { edits, forged } from "../../e2e/support/forge-json.ts";
import { propertyRuns } from "../../e2e/support/property-runs.ts";
import { loadDraft, storedDraftIds } from "../learner/drafts.ts";
import { FakeStorage } from "../learner/fake-storage.ts";
import { ended } from "../learner/mocks/mock.ts";
import { allMocks, changeMock } from "../learner/mocks/store.ts";
import { loadProgram, storedProgramIds } from "../learner/programs.ts";
import { markVisited } from "../learner/progress.ts";
import { historyOf, loadScheduler, rateWith } from "../learner/review.ts";
import { LATEST_TIME } from "../learner/review/history.ts";
import { reviewedIds } from "../learner/review/store.ts";
import MOCKS from "../learner/transfer/fixtures/export-v1-mocks.json";
import REVIEWS from "../learner/transfer/fixtures/export-v1-reviews.json";
import V1 from "../learner/transfer/fixtures/export-v1.json";
import { exportAll, importFile } from "../learner/transfer/transfer.ts";
import { Report } from "./mock/Report.tsx";
import { Start } from "./mock/Start.tsx";
import { queueOf } from "./review/queue.ts";

const VALID = { ...V1, sections: [V1, MOCKS, REVIEWS].flatMap(({ sections }) => sections) };
const card = (id, kind, prediction) => ({ id, kind, prediction, points: ["a"], followUps: [] });
const CARDS = [
  card("uneven-join", "predict", { form: "choose", options: ["1", "2"], answer: "2" }),
  card("why-reducers", "explain"),
];

const take = (json) => importFile(new Blob([JSON.stringify(json)]));

/** The text of every file in a draft, a program or a mock interview. */
const storedCode = () =>
  [
    ...storedDraftIds().map((id) => loadDraft(id).program),
    ...storedProgramIds().map((id) => loadProgram(id).saved.files),
    ...allMocks().mocks.flatMap(({ turns }) => turns.flatMap(({ files }) => files ?? [])),
  ].flatMap(Object.values);

function practise(scheduler) {
  markVisited("reducers");
  for (const id of reviewedIds()) {
    queueOf([{ card: CARDS[0], history: historyOf(id) }], Date.now());
    expect(rateWith(scheduler, id, "good")).toBeGreaterThan(0);
  }
  for (const { id } of allMocks().mocks) changeMock(id, (mock) => ended(mock, Date.now()));
  const props = { ...allMocks(), cards: CARDS, lang: "en" };
  render(h(Start, props));
  for (const mock of props.mocks) expect(render(h(Report, { ...props, mock }))).not.toMatch("NaN");
}

afterEach(() => vi.unstubAllGlobals());

test("an imported count or time at either extreme does not stop later saves", async () => {
  vi.stubGlobal("localStorage", new FakeStorage());
  const text = JSON.stringify(VALID)
    .replace('"edits":9', `"edits":${Number.MAX_SAFE_INTEGER}`)
    .replace('"at":1767225600000', '"at":0')
    .replace('"at":1767225700000', `"at":${LATEST_TIME}`);
  await take(JSON.parse(text));
  practise(await loadScheduler());
  expect(allMocks().mocks[0].edits).toBe(Number.MAX_SAFE_INTEGER);
  expect(historyOf("uneven-join").ratings.slice(1)).toMatchObject(
    Array(2).fill({ at: LATEST_TIME }),
  );
});

test("a forged export changes nothing, or loses no code and can be practised with", async () => {
  const scheduler = await loadScheduler();
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      vi.stubGlobal("localStorage", new FakeStorage());
      await take(VALID);
      const [before, code] = [new Map(localStorage.items), storedCode()];
      const { cause } = await take(forged(VALID, changes.slice(0, 3)));
      outcomes.add(cause ? "refusal" : "import");
      if (cause) return void expect(localStorage.items).toEqual(before);
      expect(storedCode()).toEqual(expect.arrayContaining(code));
      practise(scheduler);
      const { text, leftOut } = exportAll();
      expect(leftOut).toBe(0);
      expect(await take(JSON.parse(text))).toEqual({ tally: [], copies: [] });
    }),
    propertyRuns(100),
  );
  expect(outcomes).toEqual(new Set(["refusal", "import"]));
});
