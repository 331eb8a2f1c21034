import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRegions } from "../../src/course/regions.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { findings } from "../../src/trace/findings/index.ts";
import { fold } from "../../src/trace/fold.ts";
import { printed } from "../trace-lesson.ts";
import { CARDS } from "./cards.ts";

const PRINTS = {
  basics: [
    "2 []",
    "custom searching",
    expect.stringMatching(/^updates \{ search: \{ attempts: 1/),
    "custom searching",
    expect.stringMatching(/^updates \{ search: \{ attempts: 2/),
    expect.stringMatching(/^updates \{\s+clear/),
    "true",
  ],
  branches: [
    "triaged reviewed",
    "labelled packed shipped reported",
    "home pricing",
    "reviewed",
  ],
  pausing: [
    "40 [ 'review' ]",
    "{ amount: 40, approved: true }",
    "{ amount: 20 }",
    "[ 'review' ]",
    "yes",
  ],
  services: ["It has shipped.", "3 { brief: true }"],
};

test.each([...new Set(CARDS.map(({ program }) => program))])(
  "%s does what its cards say, without a warning",
  async (name) => {
    const { code } = readRegions(
      readFileSync(`content/reference/cheat-sheet/${name}.ts`, "utf8"),
    );
    const trace = fold((await recordProgram({ "main.ts": code })).events);
    expect(
      printed(trace).filter((line) => !line.startsWith("Retrying")),
    ).toEqual(PRINTS[name]);
    expect(
      findings(trace)
        .filter(({ severity }) => severity === "warning")
        .map(({ id }) => id),
    ).toEqual([]);
  },
);
