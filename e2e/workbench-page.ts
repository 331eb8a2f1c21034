import { expect, type Locator, type Page } from "@playwright/test";

/** The workbench as a learner uses it, on any page that has one. */
export class WorkbenchPage {
  readonly page: Page;
  readonly root: Locator;
  readonly code: Locator;
  readonly runButton: Locator;
  readonly stopButton: Locator;
  readonly console: Locator;
  readonly alert: Locator;
  readonly selectedStep: Locator;
  /** The selected step's snapshot. */
  readonly state: Locator;

  constructor(page: Page, names = { code: "Code", run: "Run", stop: "Stop" }) {
    this.page = page;
    this.root = page.locator("[data-workbench]");
    this.code = this.root.getByRole("textbox", { name: names.code });
    this.runButton = this.root.getByRole("button", { name: names.run });
    this.stopButton = this.root.getByRole("button", { name: names.stop });
    this.console = this.root.getByRole("log", { includeHidden: true });
    this.alert = this.root.getByRole("alert");
    this.selectedStep = this.root.locator("[data-step][aria-selected=true]");
    this.state = this.root.locator("[data-snapshot]");
  }

  static inChinese(page: Page): WorkbenchPage {
    return new WorkbenchPage(page, { code: "代码", run: "运行", stop: "停止" });
  }

  /** `stored` is what an earlier visit left in local storage. */
  static async openPlayground(page: Page, stored?: Record<string, string>): Promise<WorkbenchPage> {
    if (stored) {
      await page.goto("/404.html");
      await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
    }
    await page.goto("/en/playground/");
    return new WorkbenchPage(page);
  }

  /** Replaces the open file by pasting over it. */
  async setCode(code: string): Promise<void> {
    await this.code.press("ControlOrMeta+a");
    await this.code.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, code);
  }

  /** Presses Run, after setting the code if some is given, and waits for the execution to end. */
  async run(code?: string, { timeout = 20_000 } = {}): Promise<void> {
    if (code !== undefined) await this.setCode(code);
    const before = Number(await this.root.getAttribute("data-executions"));
    await this.runButton.click();
    await expect(this.root).toHaveAttribute("data-executions", String(before + 1), { timeout });
  }

  runState(): Promise<string | null> {
    return this.root.getAttribute("data-run-state");
  }

  consoleLines(): Promise<string[]> {
    return this.console.locator("> *").allTextContents();
  }

  /** Each shown step's `data-nodes`. */
  steps(): Promise<string[]> {
    return this.root
      .locator("[data-step]")
      .evaluateAll((steps) => steps.map((step) => step.getAttribute("data-nodes") ?? ""));
  }

  async selectStep(index: number): Promise<void> {
    await this.root.locator(`[data-step="${index}"]`).click();
  }
}
