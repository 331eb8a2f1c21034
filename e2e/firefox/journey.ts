import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { counter, EVENTFUL } from "../workbench-programs.ts";
import type { Visitor } from "./visitor.ts";

const SOLUTION =
  "content/lessons/1-state-node-edge/01-first-graph/exercises/01-price-a-telegram/solution.ts";
const LINK_FIELD = "dialog[open] [readonly]";
const SELECTED_STEP = "[data-step][aria-selected=true]";

/** The main journey. Each stage starts where the one before it ended. */
export const JOURNEY: Record<string, (visitor: Visitor) => Promise<void>> = {
  async "The home page opens"(visitor) {
    await visitor.open("en/");
    await visitor.sees("h1", "LangGraph");
  },

  async "A lesson shows its recording"(visitor) {
    await Promise.all([
      visitor.page.waitForNavigation(),
      visitor.click("main a[href$='/learn/first-graph/']"),
    ]);
    await visitor.sees("[data-run-state=recorded] .cm-content", "StateGraph");
  },

  async "Run runs it live"(visitor) {
    expect(await visitor.run()).toContain("About bees");
    await visitor.sees("[data-runtime=builtin]");
  },

  async "An edit is run"(visitor) {
    await visitor.click(".cm-content");
    await visitor.shortcut("End");
    await visitor.page.keyboard.type('console.log((await graph.invoke({ topic: "owls" })).draft);');
    expect(await visitor.run()).toContain("About owls");
  },

  async "The timeline steps through the run"(visitor) {
    await visitor.click("[data-step='0']");
    await visitor.page.keyboard.press("ArrowRight");
    await visitor.sees(`${SELECTED_STEP}[data-nodes=search]`);
    await visitor.sees("[data-snapshot]", "they dance");
  },

  async "A reload keeps the draft"(visitor) {
    await visitor.page.reload();
    expect(await visitor.run()).toContain("About owls");
  },

  async "An exercise fails, then passes"(visitor) {
    await visitor.press("Open the exercise");
    await visitor.press("Check");
    await visitor.sees("[data-check-state=failed]");
    await visitor.setCode(readFileSync(SOLUTION, "utf8"));
    await visitor.press("Check");
    await visitor.sees("[data-check-state=passed]");
  },

  async "Stop ends an endless loop"(visitor) {
    await visitor.open("en/playground/");
    await visitor.setCode('console.log("looping");\nwhile (true);');
    await visitor.press("Run");
    await visitor.sees("[data-run-state=running]");
    await expect.poll(() => visitor.printed(), { timeout: 20_000 }).toContain("looping");
    await visitor.press("Stop");
    await visitor.sees("[data-run-state=stopped]");
  },

  async "An error names its line"(visitor) {
    await visitor.setCode(counter(3, 'if (n === 1) throw new RangeError("too far")'));
    await visitor.run("failed");
    await visitor.sees("[data-workbench] [role=alert]", "too far");
    await visitor.sees("[data-workbench] button", "Go to line 5");
  },

  async "A printed error has its name and message"(visitor) {
    await visitor.setCode(`import { z } from "zod";
console.log(new TypeError("no topic"));
try { z.string().parse(1); } catch (error) { console.log(error); }`);
    const printed = await visitor.run();
    expect(printed).toMatch(/TypeError: no topic\s+at .*main\.ts:2/);
    expect(printed).toMatch(/ZodError: .*expected string/s);
  },

  async "An interrupt is answered"(visitor) {
    await visitor.setCode(EVENTFUL);
    await visitor.run("paused");
    await visitor.press("Answer");
    await visitor.sees("dialog[open]", "approve tea");
    await visitor.click("dialog[open] textarea");
    await visitor.page.keyboard.type("gladly");
    await visitor.press("Resume");
    await visitor.sees("[data-run-state=done] [data-snapshot]", "gladly");
  },

  async "A share link opens"(visitor) {
    await visitor.setCode(counter(7));
    await visitor.run();
    await visitor.press("Share");
    await visitor.sees(LINK_FIELD);
    const link = await visitor.page.$eval(LINK_FIELD, (input) => (input as HTMLInputElement).value);
    await visitor.page.keyboard.press("Escape");
    await visitor.setCode("// another draft");
    await visitor.open("en/");
    await visitor.open(link);
    await visitor.sees(".cm-content", "n < 7");
    await visitor.sees("[data-run-state=done] [data-step='7']");
  },

  async "Search finds a lesson, in each language"(visitor) {
    for (const [lang, query] of [
      ["en", "idempotency keys"],
      ["zh", "幂等键"],
    ]) {
      await visitor.open(`${lang}/`);
      await visitor.page.keyboard.press("/");
      await visitor.page.locator("#search input").fill(query);
      await visitor.sees(`#search a[href*='/${lang}/learn/send/']`);
    }
  },

  async "Python runs"(visitor) {
    await visitor.open("en/learn/first-graph/?code=python");
    await visitor.sees(".cm-content", "TypedDict");
    expect(await visitor.run()).toContain("About bees");
    await visitor.sees("[data-runtime=python]");
  },

  async "A slide deck turns to its graph"(visitor) {
    await visitor.open("en/present/first-graph/?code=typescript");
    await visitor.sees(".room .slide", "Your first graph");
    for (let left = 60; left > 0 && !(await visitor.page.$(".room .slide-graph")); left--) {
      await visitor.page.keyboard.press("ArrowRight");
    }
    await visitor.page.keyboard.press("ArrowRight");
    await visitor.sees(".room .slide [data-written]", "they dance");
  },

  async "The runtime check finds the traces that Node records"(visitor) {
    await visitor.open("en/runtime-check/");
    await visitor.press("Run the checks");
    await visitor.sees("[data-runtime-check=passed]");
  },
};
