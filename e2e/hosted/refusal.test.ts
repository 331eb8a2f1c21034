import { expect, test } from "vitest";
import { parseSettings } from "../../src/cli/build-settings.ts";
import { refusal } from "./refusal.ts";

const reason = (env) => refusal(env, parseSettings(env));

test("the hosted runtime is not checked in CI, or when it is left out", () => {
  for (const CI of ["true", "True", "1"]) expect(reason({ CI })).toContain("does not run in CI");
  expect(reason({ SUPERSTEP_WEBCONTAINER: "off" })).toContain("nothing to check");
  for (const CI of [undefined, "", "false"]) expect(reason({ CI })).toBeUndefined();
});
