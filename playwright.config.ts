import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/launch-options.ts";

const port = process.env.PORT || "24321";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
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
    screenshot: "only-on-failure",
    launchOptions,
  },
  webServer: {
    command: "node src/cli/start.ts",
    env: { SUPERSTEP_HOST: "127.0.0.1", PORT: port },
    wait: { stdout: /http:/ },
  },
});
