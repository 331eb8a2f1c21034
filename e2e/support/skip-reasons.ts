import type { Reporter, TestCase } from "@playwright/test/reporter";

/** Playwright's own reporters count the skipped tests, but do not say why they were skipped. */
export default class SkipReasons implements Reporter {
  readonly #reasons = new Set<string>();

  onTestEnd({ annotations }: TestCase): void {
    for (const { type, description } of annotations) {
      if (type === "skip" && description) this.#reasons.add(description);
    }
  }

  onEnd(): void {
    for (const reason of this.#reasons) console.log(`  Skipped: ${reason}`);
  }
}
