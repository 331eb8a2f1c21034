import { afterEach, expect, test, vi } from "vitest";
import { propertyRuns } from "./property-runs.ts";

function given(runs, seed) {
  vi.stubEnv("SUPERSTEP_PROPERTY_RUNS", runs);
  vi.stubEnv("SUPERSTEP_PROPERTY_SEED", seed);
  return propertyRuns(20);
}

afterEach(() => vi.unstubAllEnvs());

test("a run is quick and seeded unless the environment says otherwise", () => {
  expect(given(undefined, "")).toEqual({ numRuns: 20, seed: 1 });
  expect(given("5000", "-7")).toEqual({ numRuns: 5000, seed: -7 });
});

test("a setting that would test nothing is refused by name", () => {
  for (const runs of ["0", "-1", "many", "1.5"]) {
    expect(() => given(runs, "1")).toThrow("SUPERSTEP_PROPERTY_RUNS must be a whole number");
  }
  expect(() => given("1", "random")).toThrow("SUPERSTEP_PROPERTY_SEED must be a whole number");
});
