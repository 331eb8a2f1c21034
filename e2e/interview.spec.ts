import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { reach } from "./support/keyboard.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const SLOW = { timeout: 45_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const solutionOf = (id) =>
  readFileSync(`content/interview/${id}/solution.ts`, "utf8").replace(/"(\.\.\/)+shared\//g, '"./');
const cardsOf = async (page) =>
  (await (await page.request.get("/en/interview/cards.json")).json()).cards;
const gradesOf = (page, id) =>
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key))?.ratings.map(({ grade }) => grade),
    `superstep:review:${id}`,
  );
const expectAccessible = async (page) => expect(await violations(page)).toEqual([]);

test("a wrong prediction comes due, and the filters and the search find it", async ({ page }) => {
  await page.clock.install();
  await page.goto("/en/interview/?kind=predict&level=nonsense");
  const listed = page.locator("[data-listed]:visible");
  const predictions = (await cardsOf(page)).filter(({ kind }) => kind === "predict");
  await expect(listed).toHaveCount(predictions.length);
  await page.getByLabel("Topic").selectOption("fan-in");
  await expect(page).toHaveURL(/\?topic=fan-in&kind=predict$/);
  await page.locator("[data-listed=uneven-join] a").click();

  const bench = new WorkbenchPage(page);
  await button(page, "Submit answer").click();
  await expect(page.getByText("Choose an option first.")).toBeVisible();
  await expect(bench.root).toBeHidden();
  await expect(page.getByText("The 30-second answer")).toBeHidden();
  await page.getByLabel("find_flight, find_hotel → hold_seat → send_quote").check();
  await button(page, "Submit answer").click();
  await expect(page.locator("[data-outcome]")).toHaveText("Not quite.");
  await page.getByRole("link", { name: "See it in the workbench" }).click();
  await expect(bench.selectedStep).toHaveAttribute("data-nodes", "send_quote");
  await expect(bench.selectedStep).toBeVisible();
  await expect.poll(() => gradesOf(page, "uneven-join")).toEqual(["again"]);

  await page.clock.fastForward("24:00:00");
  await page.goto("/en/interview/?due=1");
  await expect(listed).toHaveCount(1);
  await expect(listed).toHaveAttribute("data-listed", "uneven-join");

  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("hotel branch arrives first quote");
  await expect(page.locator('dialog a[href="/en/interview/uneven-join/"]')).toBeVisible(SLOW);
});

test("steps are ordered by keyboard, a state is typed, and a bug is mended", async ({ page }) => {
  test.slow();
  await page.goto("/en/interview/parcel-wiring/");
  const rows = page.locator(".puzzle li");
  for (const [place, step] of ["pack", "weigh", "strap", "label", "ship"].entries()) {
    const from = (await rows.locator("code").allTextContents()).indexOf(step);
    if (from > place) await reach(button(rows.nth(from), "Move up"), "Shift");
    for (let at = from - 1; at >= place; at--) {
      await page.keyboard.press("Enter");
      await expect(rows.nth(at).locator("code")).toHaveText(step);
    }
  }
  await reach(button(page, "Submit answer"));
  await expect(page.locator("[data-outcome]")).toHaveText("Right.");

  await page.goto("/zh/interview/running-total/");
  await page.getByRole("textbox", { name: "plain" }).fill("[8");
  await page.getByRole("textbox", { name: "total" }).fill("３３");
  await expect(page.getByRole("textbox", { name: "plain" })).toHaveAttribute(
    "aria-invalid",
    "true",
  );
  await page.getByRole("textbox", { name: "plain" }).fill("8");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-outcome]")).toHaveText("答对了。");

  await page.goto("/en/interview/coupon-total/");
  const bench = new WorkbenchPage(page);
  const state = page.locator("[data-check-state]");
  await button(page, "Check").click();
  await expect(state).toHaveAttribute("data-check-state", "failed", SLOW);
  await bench.setCode(solutionOf("coupon-total"));
  await button(page, "Check").click();
  await expect(state).toHaveAttribute("data-check-state", "passed", SLOW);
  await expect.poll(() => gradesOf(page, "coupon-total")).toEqual(["again", "good"]);

  await page.goto("/en/learn/reducers/?tab=mistake");
  await expect(page.getByRole("tab", { name: "Mistake" })).toHaveAttribute("aria-selected", "true");
});

test("a mock interview is finished by keyboard on a phone, across a reload", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.clock.setFixedTime("2026-03-01T09:00:00Z");
  // With one question of each graded kind in the bank, the interview must ask those.
  const cards = (await cardsOf(page)).filter(
    ({ id, kind }) => kind === "explain" || ["uneven-join", "coupon-total"].includes(id),
  );
  await page.route("**/cards.json", (route) =>
    route.fulfill({ json: { format: "superstep-cards", version: 1, cards } }),
  );
  await page.goto("/en/interview/mock/");
  await reach(page.getByLabel("30 minutes"), "ArrowUp");
  await reach(button(page, "Start the interview"));
  await expect(page.getByRole("timer")).toHaveText("15:00");
  await reach(page.getByRole("textbox"), "End");
  await page.keyboard.type("<b>mine</b>");
  const goOn = async () => {
    await reach(button(page, "Submit answer"));
    await expect(page.getByRole("heading", { name: "Follow-ups" })).toBeFocused();
    await expect(page.locator("main :is(a, details, [data-verdict])")).toHaveCount(0);
    await reach(button(page, "Next question"));
  };
  await goOn();

  const { options, answer } = cards.find(({ id }) => id === "uneven-join").prediction;
  await reach(page.getByRole("radio").first(), "Space");
  for (let at = 0; options[at] !== answer; at++) await page.keyboard.press("ArrowDown");
  await page.clock.setFixedTime("2026-03-01T09:04:30Z");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("10:30");
  await expect(page.getByRole("radio", { name: answer, exact: true })).toBeChecked();
  await expectAccessible(page);
  await goOn();
  await goOn();

  const bench = new WorkbenchPage(page);
  await reach(bench.code, "End");
  await expect(page.getByRole("button", { name: /Check|solution/ })).toHaveCount(0);
  await expect(page.locator("[data-finding], [data-mark]")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(solutionOf("coupon-total"));
  await reach(button(page, "Submit answer"));
  await reach(button(page, "End interview").last());
  await reach(button(page, "Yes, end it"));

  await expect(page.locator("[data-score=running]")).toHaveText("2 of 2 right", SLOW);
  await expect(page.getByText("<b>mine</b>")).toBeVisible();
  await reach(page.getByRole("checkbox").first(), "Space");
  await expect(page.locator("[data-score=self]")).toHaveText(/^1 of \d points$/);
  await expect.poll(() => gradesOf(page, "coupon-total")).toEqual(["good"]);
  await expectAccessible(page);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("draft");
});

test("time running out ends a mock interview, on the page or away from it", async ({ page }) => {
  await page.clock.install();
  await page.goto("/en/interview/mock/");
  for (const away of [false, true]) {
    await button(page, "Start the interview").click();
    await expect(page.getByRole("timer")).toBeVisible();
    if (away) await page.goto("/en/interview/");
    await page.clock.fastForward("31:00");
    if (away) await page.getByRole("link", { name: "Mock interview" }).click();
    await expect(page.getByText("Time ran out after 30 minutes.")).toBeVisible();
    await expect(page.locator("[data-score=running]")).toHaveText("0 of 3 right");
    await button(page, "Start another").click();
  }
});

test("the bank and an answer read without JavaScript", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto("/en/interview/");
  await expect(page.locator("[data-listed]:visible")).toHaveCount((await cardsOf(page)).length);
  await page.locator("[data-listed=uneven-join] a").click();
  await page.getByText("Show the answer").click();
  await expect(page.getByText("Each edge starts its target by itself")).toBeVisible();
  await expect(page.locator("[data-step]").last()).toBeVisible();
  await page.close();
});
