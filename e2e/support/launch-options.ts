import type { LaunchOptions } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.js";

/** How the tests and the benchmark start Chromium: able to reach this machine and nothing else. */
export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",
    // As desktop Chromium does, and its headless shell does not.
    "--site-per-process",
    // Covers addresses as well as names. Routing requests would miss some, and turn the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1",
  ],
};
