import { globSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "./fixtures.ts";

const currentStep = (page) => page.locator(".trace-player [aria-current=step]");

for (const [locale, home] of [
  ["zh-TW", "/zh/"],
  ["en-GB", "/en/"],
  ["fr-FR", "/en/"],
]) {
  test.describe(`a visitor whose browser speaks ${locale}`, () => {
    test.use({ locale });
    test(`is led to ${home}`, async ({ page }) => {
      await page.goto("/");
      await expect(page).toHaveURL(home);
    });
  });
}

test("switching language keeps the page, and is remembered", async ({ page }) => {
  await page.goto("/en/learn/reducers/");
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL("/zh/learn/reducers/");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator("link[hreflang=en]")).toHaveAttribute(
    "href",
    /\/en\/learn\/reducers\/$/,
  );
  await page.goto("/");
  await expect(page).toHaveURL("/zh/");
});

test("a chosen theme is in force before the next page's body exists", async ({ page }) => {
  await page.goto("/en/");
  await page.getByRole("button", { name: "Dark theme", pressed: false }).click();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.themeAtBody ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  expect(await page.evaluate(() => window.themeAtBody)).toBe("dark");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("button", { name: "Dark theme", pressed: true })).toBeVisible();
});

test("the site works with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto("/");
  await page.getByRole("button", { name: "Dark theme", pressed: false }).click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the home page plays a recorded run until it is paused", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto("/en/");
  await expect(currentStep(page)).toHaveText("check");
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await page.getByRole("button", { name: "search" }).last().click();
  await page.clock.runFor(2500);
  await expect(page.getByRole("group", { name: "State" })).toContainText("after step 3");
  await expect(page.locator("[data-key=source_id]")).toContainText("policy-v3");
});

test("the run stays still for a visitor who prefers less motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await page.goto("/en/");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await page.clock.runFor(2500);
  await expect(currentStep(page)).toHaveText("search");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(currentStep(page)).toHaveText("check");
});

test("the keyboard skips the header and starts the course", async ({ page }) => {
  await page.goto("/en/");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("link", { name: "Start learning" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/en/learn/first-graph/");
  await expect(page.getByText(/Lesson 1 of \d+/)).toBeVisible();
  await expect(page.locator("a[rel=prev]")).toHaveCount(0);
});

test("an unknown address gets a 404 in both languages", async ({ page }) => {
  expect((await page.goto("/en/learn/nothing/")).status()).toBe(404);
  await expect(page.getByRole("link", { name: "Go to the lessons" })).toBeVisible();
  await page.getByRole("link", { name: "去看课程" }).click();
  await expect(page).toHaveURL("/zh/");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  // The build fails on any link that leads nowhere, so they are not followed here.
  test("the root leads to each language's home page, and that to every lesson", async ({
    page,
  }) => {
    const links = () => page.locator("a[href]").evaluateAll((all) => all.map((a) => a.pathname));
    const slugs = globSync("content/lessons/*/*/en.mdx").map((file) =>
      basename(dirname(file)).replace(/^\d+-/, ""),
    );
    expect(slugs).toContain("send");
    await page.goto("/");
    expect(await links()).toEqual(expect.arrayContaining(["/en/", "/zh/"]));
    for (const lang of ["en", "zh"]) {
      await page.goto(`/${lang}/`);
      const lessons = slugs.map((slug) => `/${lang}/learn/${slug}/`);
      expect(await links()).toEqual(expect.arrayContaining(lessons));
    }
  });
});
