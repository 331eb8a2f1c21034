import lighthouse from "lighthouse";
import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../support/launch-options.ts";
import { timeInNode } from "./baselines.ts";
import { engineBytes, scriptBeforeLoad } from "./sizes.ts";
import { median, ms, newPage, type Row, type Stage } from "./stage.ts";

const SAMPLES = 11;
const AUDITS = 3;
const LESSON = "/en/learn/evidence-loop/";
const LESSON_PROGRAM = "content/lessons/3-branches-and-loops/11-evidence-loop/main.ts";
const AUDITED = { home: "/en/", "a lesson": LESSON, "the interview index": "/en/interview/" };
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

/** Runs in the page from its start: presses Run as soon as it can, and notes when the result is painted. */
function pressRunAtOnce(): void {
  globalThis.firstLiveSnapshot = new Promise((resolve) => {
    addEventListener("DOMContentLoaded", () => {
      const root = document.querySelector<HTMLElement>("[data-workbench]");
      if (!root) return;
      new MutationObserver(() => {
        if (root.dataset.runtime !== "builtin" || root.dataset.runState !== "done") return;
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(root, { attributes: true });
      root.querySelector<HTMLElement>("[data-run-button]").click();
    });
  });
}

export async function firstSnapshot(stage: Stage): Promise<Row[]> {
  const [inNode, inPage] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    inNode.push(timeInNode(readFileSync(LESSON_PROGRAM, "utf8")));
    const page = await newPage(stage);
    await page.addInitScript(pressRunAtOnce);
    await page.goto(LESSON);
    inPage.push(await page.evaluate(() => globalThis.firstLiveSnapshot));
    await page.close();
  }
  const [node, ours] = [median(inNode), median(inPage)];
  return [
    {
      measure: "Empty cache to first live snapshot, against node main.ts",
      result: `${(ours / node).toFixed(2)} times`,
      detail: `${ms(ours)} against ${ms(node)}`,
      aim: "at most 1",
    },
  ];
}

export async function scriptSizes(stage: Stage): Promise<Row[]> {
  const row = (measure: string, bytes: number, most: number): Row => ({
    measure,
    result: `${(bytes / 1000).toFixed(1)} kB`,
    detail: "gzipped",
    aim: `at most ${most}`,
  });
  const early = await scriptBeforeLoad(await newPage(stage), LESSON);
  return [row("Script before a lesson's load event", early, 60), row("Engine", engineBytes(), 330)];
}

/** Lighthouse's default settings are those of a slow phone. */
async function audit(url: string, triesLeft = 3): Promise<number[]> {
  // Playwright passes this flag unasked; without it Chromium refuses to start as root.
  const args = [...launchOptions.args, "--no-sandbox"];
  const browser = await puppeteer.launch({ ...launchOptions, args });
  try {
    const flags = { onlyCategories: CATEGORIES };
    const { lhr } = await lighthouse(url, flags, undefined, await browser.newPage());
    // Now and then Chromium starts tracing too late, and there is no score.
    if (lhr.runtimeError?.code === "NO_NAVSTART" && triesLeft > 1) return audit(url, triesLeft - 1);
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    const scores = CATEGORIES.map((name) => Math.round(100 * lhr.categories[name].score));
    return [lhr.audits["cumulative-layout-shift"].numericValue, ...scores];
  } finally {
    await browser.close();
  }
}

export async function lighthouseScores(stage: Stage): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, path] of Object.entries(AUDITED)) {
    const audits: number[][] = [];
    for (let i = 0; i < AUDITS; i++) audits.push(await audit(new URL(path, stage.url).href));
    const [shift, ...scores] = audits[0].map((_, i) => median(audits.map((one) => one[i])));
    rows.push({
      measure: `Lighthouse on mobile: ${name}`,
      result: `${scores.join(", ")}; shift ${shift.toFixed(3)}`,
      detail: CATEGORIES.join(", "),
      aim: "at least 95; under 0.02",
    });
  }
  return rows;
}
