import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/launch-options.ts";

const port = process.env.PORT || "24321";
/** Specs that start a browser of their own. */
const OWN_FLAGS = ["classroom.spec.ts", "runaway-memory.spec.ts"];

export default defineConfig({
  testDir: "e2e",
  // Playwright would leave these until last, and the classroom's build would then run alone.
  projects: [
    { name: "own flags", testMatch: OWN_FLAGS },
    { name: "site", testMatch: "**/*.spec.ts", testIgnore: OWN_FLAGS },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: [["list"], ["./e2e/support/skip-reasons.ts"]],
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    // Drawing transitions costs a twentieth of the time. The specs where things move turn them on.
    reducedMotion: "reduce",
    // Compressing for loopback only costs time. `package.spec.ts` takes the usual, gzipped answers.
    extraHTTPHeaders: { "Accept-Encoding": "identity" },
    screenshot: "only-on-failure",
    launchOptions,
  },
  webServer: {
    command: "node src/cli/start.ts",
    env: { SUPERSTEP_HOST: "127.0.0.1", PORT: port },
    wait: { stdout: /http:/ },
  },
});
