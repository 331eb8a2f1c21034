// `npm run check:firefox`: the main journey in the machine's Firefox, driven by WebDriver BiDi.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "../../scripts/find-program.js";
import { readSettings } from "../../src/cli/build-settings.ts";
import { serve } from "../../src/cli/serve.ts";
import { JOURNEY } from "./journey.ts";
import { Visitor } from "./visitor.ts";

const SCREENSHOTS = "test-results/firefox";

function findFirefox(): string {
  const path = process.env.FIREFOX_PATH || findProgram("firefox-esr", "firefox");
  if (!path) throw new Error("Firefox is not on PATH. Install it, or set FIREFOX_PATH.");
  if (!existsSync(path)) throw new Error(`FIREFOX_PATH is ${path}, which does not exist.`);
  return path;
}

async function takeJourney(browser: Browser, site: string): Promise<boolean> {
  console.log(`${await browser.version()}, with screenshots in ${SCREENSHOTS}/\n`);
  const page = await browser.newPage();
  const visitor = new Visitor(page, site);
  const siteErrors: unknown[] = [];
  page.on("pageerror", (error) => siteErrors.push(error));
  let passed = true;
  for (const [index, [name, walk]] of Object.entries(JOURNEY).entries()) {
    const faults: unknown[] = [];
    await walk(visitor).catch((error) => faults.push(error));
    faults.push(...siteErrors.splice(0));
    await page.screenshot({ path: `${SCREENSHOTS}/${index + 1}.png` });
    console.log(`${faults.length ? "FAIL" : "pass"} ${index + 1}. ${name}`);
    for (const fault of faults) console.error(fault);
    passed &&= faults.length === 0;
  }
  return passed;
}

async function checkBuiltSite(executablePath: string, base: string): Promise<boolean> {
  const site = await serve({ folder: "dist", port: 0, base });
  try {
    const browser = await launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1440, height: 900 },
      // With no proxy and no names resolved, Firefox's own services stay off the network.
      extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
    });
    return await takeJourney(browser, site.url + base).finally(() => browser.close());
  } finally {
    await site.close();
  }
}

try {
  const firefox = findFirefox();
  rmSync(SCREENSHOTS, { recursive: true, force: true });
  mkdirSync(SCREENSHOTS, { recursive: true });
  process.exitCode = (await checkBuiltSite(firefox, readSettings().base)) ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
