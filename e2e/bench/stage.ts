import type { Browser, Page } from "@playwright/test";
import { WorkbenchPage } from "../workbench-page.ts";

/** Lets the spare worker load, as it does while a learner reads a result. */
export const BETWEEN_RUNS_MS = 1500;

export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly detail: string;
  readonly aim: string;
}

/** The served site, and a browser that no other benchmark has used. */
export interface Stage {
  readonly url: string;
  readonly browser: Browser;
}

/** A page with an empty cache. */
export function newPage({ url, browser }: Stage): Promise<Page> {
  return browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
}

/** `engine` is a script to serve in place of the site's own. */
export async function openPlayground(stage: Stage, engine?: string): Promise<WorkbenchPage> {
  const page = await newPage(stage);
  if (engine) await page.route("**/_astro/engine.*.js", (route) => route.fulfill({ body: engine }));
  return WorkbenchPage.openPlayground(page);
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];
}

export const ms = (time: number): string => `${time.toFixed(0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
