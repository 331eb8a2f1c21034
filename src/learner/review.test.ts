import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLOCKED_STORAGE, FakeStorage } from "./fake-storage.ts";

const MINUTE = 60_000;
const DAY = 86_400_000;
const KEY = "superstep:review:a";
let storage, review, transfer;

/** A fresh page: nothing is remembered but what storage holds. */
async function openTab() {
  vi.resetModules();
  transfer = await import("./transfer/transfer.ts");
  return (review = await import("./review.ts"));
}
const freshStorage = () => vi.stubGlobal("localStorage", (storage = new FakeStorage()));
const setClock = (local) => vi.setSystemTime(new Date(local));
const gradesOf = (id) => review.historyOf(id).ratings.map(({ grade }) => grade);

beforeEach(async () => {
  freshStorage();
  vi.stubEnv("TZ", "America/New_York");
  setClock("2026-03-01T21:00");
  await openTab();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test("a new card is not due, and a forgotten one is due within minutes", async () => {
  expect(review.isDue("a")).toBe(false);
  expect(await review.rate("a", "again")).toBe(MINUTE);
  expect([0, MINUTE].map((later) => review.isDue("a", Date.now() + later))).toEqual([false, true]);
});

test("a card is due from local midnight, across a change to summer time", async () => {
  expect(await review.rate("a", "easy")).toBe(8 * DAY);
  setClock("2026-03-08T23:59");
  expect(review.isDue("a")).toBe(false);
  setClock("2026-03-09T00:00");
  expect(review.isDue("a")).toBe(true);
});

test("days between ratings are counted on the local calendar", async () => {
  const afterRatingsAt = async (id, ...times) => {
    for (const time of times) {
      setClock(time);
      await review.rate(id, "easy");
    }
    return (await review.loadScheduler())(review.historyOf(id), Date.now()).good;
  };
  const sameDay = await afterRatingsAt("a", "2026-03-01T09:00", "2026-03-01T10:00");
  expect(await afterRatingsAt("b", "2026-03-01T18:00", "2026-03-01T20:00")).toBe(sameDay);
  expect(await afterRatingsAt("c", "2026-03-01T23:00", "2026-03-02T01:00")).not.toBe(sameDay);
});

test("a card that is brought back is due until it is rated, even with the clock set back", async () => {
  await review.rate("a", "easy");
  setClock("2026-02-01T09:00");
  review.bringBack(["a", "new"]);
  expect(["a", "new", "other"].map((id) => review.isDue(id))).toEqual([true, true, false]);
  await review.rate("a", "good");
  expect(review.isDue("a")).toBe(false);
  expect(gradesOf("a")).toEqual(["easy", "good"]);
});

test("two tabs that rate one card keep both ratings", async () => {
  const [one, other] = [review, await openTab()];
  await Promise.all([one.rate("a", "hard"), other.rate("a", "good")]);
  expect(gradesOf("a").sort()).toEqual(["good", "hard"]);
});

test("a rating that does not fit is kept for the page, exported, and saved with the next", async () => {
  storage.quota = 0;
  await review.rate("a", "again");
  expect(review.reviewProblem()).toBe("full");
  expect(transfer.exportAll().tally).toEqual([{ name: "reviews", count: 1 }]);
  storage.quota = Infinity;
  await review.rate("a", "good");
  expect(review.reviewProblem()).toBeUndefined();
  await openTab();
  expect(gradesOf("a")).toEqual(["again", "good"]);
});

test("blocked storage is named, and the page goes on", async () => {
  vi.stubGlobal("localStorage", BLOCKED_STORAGE);
  await review.rate("a", "good");
  expect([review.reviewProblem(), gradesOf("a")]).toEqual(["blocked", ["good"]]);
});

test("a newer version's record is never overwritten", async () => {
  const newer = '{"format":"superstep-review","version":2}';
  storage.setItem(KEY, newer);
  await review.rate("a", "good");
  expect([review.reviewProblem(), storage.getItem(KEY)]).toEqual(["newer", newer]);
});

test.each([
  "{",
  "null",
  '{"format":"superstep-review","version":1,"broughtBackAt":0,"ratings":[null]}',
  '{"format":"superstep-review","version":1,"broughtBackAt":1e99,"ratings":[]}',
])("a damaged record is a new card: %s", async (text) => {
  storage.setItem(KEY, text);
  expect(review.isDue("a")).toBe(false);
  expect(await review.rate("a", "again")).toBe(MINUTE);
});

test("an older file adds its ratings and leaves the newer schedule standing", async () => {
  await review.rate("uneven-join", "easy");
  const file = readFileSync(new URL("transfer/fixtures/export-v1-reviews.json", import.meta.url));
  const { tally } = await transfer.importFile(new Blob([file]));
  expect(tally).toEqual([{ name: "reviews", count: 2 }]);
  expect(gradesOf("uneven-join")).toEqual(["again", "easy", "easy"]);
  expect(["uneven-join", "never-rated"].map((id) => review.isDue(id))).toEqual([false, true]);

  const [original, { text }] = [storage.items, transfer.exportAll()];
  freshStorage();
  await transfer.importFile(new Blob([text]));
  expect(storage.items).toEqual(original);
});
