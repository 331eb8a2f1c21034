import { globSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const ALL = ["*.test.ts", "{src,content,scripts,e2e}/**/*.test.{ts,tsx}"];
/** What marks a file that stubs or mocks. The rest share a worker's modules, recordings and CPython. */
const STUBS = /\bvi\.|globalThis|scripted-bench/;
const ISOLATED = globSync(ALL)
  .filter((file) => STUBS.test(readFileSync(file, "utf8")))
  .map((file) => file.replaceAll("\\", "/"));

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "sharing", include: ALL, exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
    // Many tests start Node and load LangGraph, which is slow on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
  },
});
