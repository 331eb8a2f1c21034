import { expect, type Locator, type Page } from "@playwright/test";
import type { Language } from "../src/i18n/language.ts";
import { wording } from "./support/wording.ts";
import { WorkbenchPage } from "./workbench-page.ts";
import { counter, EVENTFUL } from "./workbench-programs.ts";

/** Judges what is on show: the whole page, or the part that has just changed. */
export type Audit = (state: string, part?: string) => Promise<void>;

export class Tour {
  readonly page: Page;
  readonly lang: Language;
  readonly audit: Audit;
  readonly bench: WorkbenchPage;

  constructor(page: Page, lang: Language, audit: Audit) {
    this.page = page;
    this.lang = lang;
    this.audit = audit;
    this.bench = lang === "zh" ? WorkbenchPage.inChinese(page) : new WorkbenchPage(page);
  }

  async open(path: string, ready = "h1"): Promise<void> {
    await this.page.goto(path.startsWith("/") ? path : `/${this.lang}/${path}`);
    // A workbench that is out of sight loads when the reader stirs.
    await this.page.keyboard.press("Shift");
    await this.page.locator(ready).first().waitFor({ state: "attached" });
  }

  async visit(path: string, ready?: string): Promise<void> {
    await this.open(path, ready);
    await this.audit(path);
  }

  control(english: string, role: "button" | "link" = "button"): Locator {
    return this.page.getByRole(role, { name: wording(this.lang, english) }).first();
  }

  /** Opens a dialog or a menu, audits it once it shows `ready`, and closes it. */
  async peek(opener: Locator, ready: string): Promise<void> {
    await opener.click();
    await expect(this.page.locator(OVERLAY).locator(ready).first()).toBeVisible();
    await this.audit(String(opener), OVERLAY);
    await this.page.keyboard.press("Escape");
  }
}

const OVERLAY = "dialog[open], :popover-open";
const EDITOR = ".cm-content";
const BENCH = "[data-workbench]";

/** Every kind of page, in the states that a learner meets. */
export const TOURS: Record<string, (tour: Tour) => Promise<void>> = {
  async "home, lists and reference"(tour) {
    await tour.visit("");
    await tour.page.keyboard.press("/");
    await tour.page.getByRole("searchbox").fill("reducer");
    await tour.page.locator("#search a").first().waitFor();
    await tour.audit("search", OVERLAY);
    for (const path of ["/nothing/", "learn/", "myths/", "runtime-check/", "reference/"]) {
      await tour.visit(path);
    }
    for (const page of ["glossary", "cheat-sheet", "python"])
      await tour.visit(`reference/${page}/`);
    await tour.visit("reference/errors/concurrent-update/", EDITOR);
    await tour.visit("reference/findings/undeclared-key/", EDITOR);
  },

  async "a lesson and a myth"(tour) {
    const { page } = tour;
    await tour.open("learn/reducers/", EDITOR);
    await page.locator("[data-option=wrong]:visible").first().click();
    await page.evaluate(() => scrollTo(0, 0));
    await tour.audit("a lesson with a prediction answered");
    await tour.peek(page.locator("[popovertarget=contents]").first(), "a");
    await tour.control("Open the exercise", "link").click();
    await tour.control("Check").click();
    await page.locator("[data-check-state=failed]").waitFor();
    await tour.audit("failed checks", BENCH);
    await tour.peek(tour.control("Show solution"), ".cm-changedLine");

    await tour.visit("myths/parallel-last-wins/?code=python", EDITOR);
    await tour.visit("embed/?lesson=reducers", EDITOR);
  },

  async "the playground"(tour) {
    const { page, bench } = tour;
    await tour.open("playground/", EDITOR);
    await bench.run(counter(3, 'if (n === 1) throw new Error("坏了")'));
    await tour.audit("a failed run");
    await bench.run(EVENTFUL);
    for (const tab of await page.locator(".inspector").getByRole("tab").all()) {
      await tab.click();
      await tour.audit(`a paused run's ${await tab.textContent()}`, ".inspector");
    }
    for (const sheet of [
      "Answer",
      "Fork",
      "New input",
      "History",
      "Share",
      "Export",
      "New program",
    ]) {
      await tour.peek(tour.control(sheet), ":is(input, textarea, li, [data-link]):visible");
    }
    await bench.setCode("const count = 1;\ncount");
    await page.locator("[data-language-service]").waitFor();
    await page.keyboard.type(".to");
    await page.locator(".cm-tooltip-autocomplete").waitFor();
    await tour.audit("completions");
  },

  async "interview preparation"(tour) {
    const { page } = tour;
    await tour.visit("interview/");
    await tour.open("interview/cards/");
    // A hundred cards of one shape would be the slowest audit by far.
    await page
      .locator("article:nth-of-type(n + 4)")
      .evaluateAll((cards) => cards.forEach((card) => card.remove()));
    await tour.audit("the sheet of cards");
    await tour.open("interview/uneven-join/", EDITOR);
    await page.getByRole("radio").first().check();
    await tour.control("Submit answer").click();
    await page.locator("[data-outcome]").waitFor();
    await tour.audit("a question answered");
    await tour.open("interview/review/", ".flashcard");
    await page.keyboard.press("Space");
    await tour.audit("a card turned over");
    await tour.visit("interview/drills/?v=1&level=2&seed=2", "fieldset:nth-of-type(2) input");
    await tour.visit("interview/mock/", "input[type=radio]");
    await tour.control("Start the interview").click();
    await page.getByRole("timer").waitFor();
    await tour.audit("a mock interview");
    await tour.control("End interview").click();
    await tour.control("Yes, end it").click();
    await expect(page.locator("[data-score=running]")).toContainText("0");
    await tour.audit("a mock interview's report");
  },

  async slides(tour) {
    await tour.visit("present/first-graph/", ".room .slide");
    await tour.page.keyboard.press("?");
    await tour.audit("the list of keys", OVERLAY);
    await tour.page.keyboard.press("Escape");
    await tour.page.keyboard.press("d");
    await tour.bench.code.waitFor();
    await tour.audit("the demo");
  },
};
