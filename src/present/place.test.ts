import { expect, test } from "vitest";
import { neighbour, placeIn, placeText } from "./place.ts";

const BEATS = [1, 3, 2];
const read = (slide) => placeIn(new URLSearchParams({ slide }), BEATS);

test("every beat is reached in order, both ways, and survives the address", () => {
  const walk = (place, by) =>
    place ? [placeText(place), ...walk(neighbour(place, by, BEATS), by)] : [];
  const forward = ["1", "2", "2.2", "2.3", "3", "3.2"];
  expect(walk(read("1"), 1)).toEqual(forward);
  expect(walk(read("3.2"), -1)).toEqual(forward.toReversed());
});

test.each([
  ["", "1"],
  ["nonsense", "1"],
  ["-4", "1"],
  ["2.99", "2.3"],
  ["1e99", "3"],
])("the place %j opens at %s", (given, place) => {
  expect(placeText(read(given))).toBe(place);
});
