// `npm run check:webcontainer`. Its browser reaches the internet, so no test imports or runs this.
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.js";
import { runProgram } from "../../scripts/run-program.js";
import { readSettings } from "../../src/cli/build-settings.ts";
import { serve } from "../../src/cli/serve.ts";
import { driveRuntimeCheck } from "./drive-runtime-check.ts";
import { refusal } from "./refusal.ts";

async function checkBuiltSite(base: string): Promise<boolean> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const site = await serve({ folder: "dist", port: 0, base });
    try {
      console.log("Running the checks on StackBlitz's hosted WebContainer.\n");
      const page = await browser.newPage();
      const { passed, report } = await driveRuntimeCheck(page, site.url + base, "webcontainer");
      console.log(report);
      return passed;
    } finally {
      await site.close();
    }
  } finally {
    await browser.close();
  }
}

if (import.meta.main) {
  try {
    const settings = readSettings();
    const reason = refusal(process.env, settings);
    if (reason) throw new Error(reason);
    runProgram(process.execPath, ["scripts/astro.js", "build"]);
    process.exitCode = (await checkBuiltSite(settings.base)) ? 0 : 1;
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
