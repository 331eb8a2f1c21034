import { defineConfig } from "vitest/config";

/** These stub nothing, so a worker's files can share its modules, recordings and CPython. */
const SHARING = ["{content,src/trace,src/engine,src/runtime/python}/**/*.test.ts"];
const ALL = ["*.test.ts", "{src,content,scripts,e2e}/**/*.test.{ts,tsx}"];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "sharing", include: SHARING, isolate: false } },
      { extends: true, test: { name: "isolated", include: ALL, exclude: SHARING } },
    ],
    // Many tests start Node and load LangGraph, which is slow on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
  },
});
