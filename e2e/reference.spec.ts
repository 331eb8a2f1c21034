import { readFileSync } from "node:fs";
import { recordProgram } from "../src/runtime/node/record.ts";
import { ENGINE_ERRORS, engineErrorOf } from "../src/trace/engine-errors/recognise.ts";
import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./fixtures.ts";

/** The engine's real message, with a stack, and another name in place of the one that it quotes. */
async function someonesError(id) {
  const source = readFileSync(`content/errors/${id}/cause.ts`, "utf8");
  const { error } = fold((await recordProgram({ "main.ts": source })).events).ending;
  const { subject } = engineErrorOf(error);
  const own = id === "recursion-limit" ? "73" : "zebra_ledger";
  const message = subject ? error.message.replace(subject, own) : error.message;
  return `${error.name}: ${message}\n    at async quokka (file:///srv/quokka.js:9:3)`;
}

for (const lang of ["en", "zh"]) {
  test(`a pasted error finds its page first, in ${lang}`, async ({ page }) => {
    await page.goto(`/${lang}/reference/`);
    await page.keyboard.press("/");
    const first = page.getByRole("dialog").getByRole("link").first();
    for (const id of Object.keys(ENGINE_ERRORS)) {
      await page.getByRole("searchbox").fill(await someonesError(id));
      await expect(first).toHaveAttribute("href", `/${lang}/reference/errors/${id}/`);
    }
  });
}

test("an error's page leads to its mend and the glossary, and the cheat sheet prints", async ({
  page,
}) => {
  await page.goto("/en/reference/");
  await page.getByRole("link", { name: "Two writes to one key" }).click();
  const [text, bench] = [page.getByRole("article"), page.locator("[data-workbench]")];
  await expect(text).toContainText("LastValue can only receive one value per step");
  await expect(text).toContainText("written by check_facts and check_tone");
  await expect(text).toContainText("At key 'notes': Can receive only one value per step");
  await expect(text.locator("ins", { hasText: "notes: new ReducedValue" })).toBeVisible();
  await expect(bench.locator(".reference-link")).toHaveAttribute("href", /concurrent-update\/$/);
  await text.getByRole("link", { name: "Open the mended program" }).click();
  await expect(bench.getByRole("textbox", { name: "Code" })).toContainText("ReducedValue");
  await expect(bench.getByRole("alert")).toHaveCount(0);

  await page.keyboard.press("Tab");
  await text.getByRole("link", { name: "Superstep", exact: true }).focus();
  await expect(text.getByText("One round of a run")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(text.getByText("One round of a run")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(page.locator(":target")).toHaveText("Superstep");

  for (const lang of ["en", "zh"]) {
    await page.goto(`/${lang}/reference/cheat-sheet/`);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/MediaBox \[0 0 59[45]\S* 84[12]/g)).toHaveLength(2);
  }
});
