import { expect, test } from "vitest";
import {
  earlierReleaseOf,
  handOver,
  parseLedger,
  releasesIn,
  withoutClosedTabs,
} from "./ledger.ts";

const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, files: [] }));
const threeReleases = handOver(handOver(handOver(undefined, a, ["1"]), b, ["1"]), c, ["1", "2"]);

test("each tab stays with the release it was loaded from, however many follow", () => {
  const kept = ["1", "2", "3"].map((tab) => earlierReleaseOf(threeReleases, tab));
  expect(kept).toEqual([a, b, undefined]);
});

test("a release is dropped once its last tab has closed", () => {
  expect(releasesIn(withoutClosedTabs(threeReleases, ["1", "3"]))).toEqual([c, a]);
  expect(releasesIn(withoutClosedTabs(threeReleases, []))).toEqual([c]);
});

test("storing the same release again leaves no tab behind", () => {
  expect(handOver(handOver(undefined, a, []), a, ["1"]).earlier).toEqual([]);
});

test("a ledger of another format or version is not read", () => {
  expect(parseLedger(JSON.parse(JSON.stringify(threeReleases)))).toEqual(threeReleases);
  for (const data of [null, 1, { ...threeReleases, version: 2 }, { version: 1 }]) {
    expect(parseLedger(data)).toBeUndefined();
  }
});
