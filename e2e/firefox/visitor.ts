import { expect } from "@playwright/test";
import type { KeyInput, Page } from "puppeteer-core";

const PATIENCE = { timeout: 60_000 };
const COMMAND = process.platform === "darwin" ? "Meta" : "Control";

/** The site as a visitor uses it, through Puppeteer: Playwright drives only its own Firefox. */
export class Visitor {
  readonly page: Page;
  readonly site: string;

  constructor(page: Page, site: string) {
    this.page = page;
    this.site = site;
    page.setDefaultTimeout(PATIENCE.timeout);
  }

  async open(path: string): Promise<void> {
    await this.page.goto(new URL(path, this.site).href);
  }

  click(selector: string): Promise<void> {
    return this.page.locator(selector).click();
  }

  /** Presses a button or a link. Not by role: Firefox takes many seconds to search that way. */
  press(name: string): Promise<void> {
    const named = `[normalize-space()="${name}" or @aria-label="${name}"]`;
    return this.click(`::-p-xpath((//button | //a)${named})`);
  }

  async shortcut(key: KeyInput): Promise<void> {
    await this.page.keyboard.down(COMMAND);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(COMMAND);
  }

  /** Waits until something that matches the selector is drawn, and holds the text. */
  async sees(selector: string, text = ""): Promise<void> {
    const shown = (): Promise<string[]> =>
      this.page.$$eval(selector, (all) =>
        all.filter((one) => one.checkVisibility()).map((one) => one.textContent),
      );
    await expect
      .poll(shown, { ...PATIENCE, message: selector })
      .toContainEqual(expect.stringContaining(text));
  }

  /** Replaces the open file by pasting over it. */
  async setCode(code: string): Promise<void> {
    await this.click(".cm-content");
    await this.shortcut("a");
    await this.page.$eval(
      ".cm-content",
      (editor, text) => {
        // Firefox ignores data that is given to the constructor as a DataTransfer.
        const paste = new ClipboardEvent("paste", { bubbles: true });
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        editor.dispatchEvent(
          Object.defineProperty(paste, "clipboardData", { value: clipboardData }),
        );
      },
      code,
    );
  }

  /** Presses Run, waits for the execution to end in that state, and gives what it printed. */
  async run(state = "done"): Promise<string> {
    const before = await this.page.$eval("[data-workbench]", (bench) =>
      Number(bench.getAttribute("data-executions")),
    );
    await this.press("Run");
    await this.sees(`[data-executions="${before + 1}"][data-run-state=${state}]`);
    return this.printed();
  }

  printed(): Promise<string> {
    return this.page.$eval("[data-workbench] [role=log]", (log) => log.textContent);
  }
}
