import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*.test.ts", "{src,content,scripts,e2e}/**/*.test.{ts,tsx}"],
    // Many tests start Node and load LangGraph, which is slow on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
  },
});
