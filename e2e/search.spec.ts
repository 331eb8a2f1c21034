import { expect, test } from "./fixtures.ts";

const hrefs = (dialog) =>
  dialog.getByRole("link").evaluateAll((links) => links.map((link) => link.pathname));

test("search finds a lesson by keyboard, in the page's language only", async ({ page }) => {
  await page.goto("/en/");
  await page.keyboard.press("/");
  const dialog = page.getByRole("dialog", { name: "Search" });
  await dialog.getByRole("searchbox").fill("idempotency keys");
  await expect(dialog.getByRole("link").first()).toHaveAttribute("href", /^\/en\/learn\//);
  expect(await hrefs(dialog)).toContain("/en/learn/send/");
  expect((await hrefs(dialog)).filter((href) => !href.startsWith("/en/"))).toEqual([]);

  const [first] = await hrefs(dialog);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL(({ pathname }) => pathname === first);
});

test("Chinese words, unspaced phrases and full-width API names are found", async ({ page }) => {
  await page.goto("/zh/");
  await page.getByRole("button", { name: "搜索" }).click();
  const dialog = page.getByRole("dialog", { name: "搜索" });
  for (const [query, slug] of [
    ["幂等键", "send"],
    ["并行任务", "send"],
    ["超步", "supersteps"],
    ["Ｏｖｅｒｗｒｉｔｅ", "reducers"],
  ]) {
    await dialog.getByRole("searchbox").fill("");
    await expect(dialog.getByRole("link")).toHaveCount(0);
    await dialog.getByRole("searchbox").fill(query);
    await expect.poll(() => hrefs(dialog), query).toContain(`/zh/learn/${slug}/`);
  }
});

test("search says when it finds nothing, and when its index does not load", async ({ page }) => {
  const status = page.locator("#search").getByRole("status");
  for (const [query, message] of [
    ['"<img src=x> qqqq"', "Nothing found"],
    ["reducer", "did not load"],
  ]) {
    await page.goto("/en/");
    await page.keyboard.press("Control+k");
    await page.getByRole("searchbox").fill(query);
    await expect(status).toContainText(message);
    await page.route("**/pagefind/**", (route) => route.abort());
  }
});

test("the sitemap lists each lesson in both languages, with its alternates", async ({
  request,
}) => {
  const xml = await (await request.get("/sitemap.xml")).text();
  const entry = xml.split("\n").find((line) => /<loc>http[^<]*\/zh\/learn\/send\/</.test(line));
  expect(entry).toMatch(/hreflang="en" href="http[^"]*\/en\/learn\/send\/"/);
  expect(xml).not.toMatch(/404|\/embed\//);
});
