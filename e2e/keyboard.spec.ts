import { expect, test } from "./fixtures.ts";
import { reach } from "./support/keyboard.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test.use({ reducedMotion: "no-preference" });

const PRICE_NODE = `.addNode("price", (state) => ({ cents: 20 + 5 * state.words })).addEdge("count_words", "price")`;

for (const width of [390, 1440]) {
  test(`a lesson and its exercise are finished by keyboard alone at ${width} px`, async ({
    page,
  }) => {
    const { keyboard } = page;
    const bench = new WorkbenchPage(page);
    const link = (name) => page.getByRole("link", { name });
    const check = page.getByRole("button", { name: "Check", exact: true });
    await page.setViewportSize({ width, height: 844 });
    await page.goto("/en/learn/first-graph/");

    await reach(link("Skip to content"));
    await reach(page.locator("[data-option=right]:visible"), "Space");
    await expect(page.locator("[data-predict]")).toHaveAttribute("data-answered", "right");
    await reach(link("search runs"));
    await expect(bench.selectedStep).toHaveAttribute("data-nodes", "search");
    await reach(bench.root.locator(".step-track"), "ArrowRight");
    await expect(bench.selectedStep).toHaveAttribute("data-nodes", "write_draft");

    await reach(bench.code, "ControlOrMeta+End");
    await keyboard.type("console.log(6 * 7);");
    await reach(bench.runButton);
    await expect(bench.console).toContainText("42");

    if (width === 390) await reach(page.locator("[data-pane-tab=text]"));
    await reach(page.locator("summary", { hasText: "Hint 1 of 3" }));
    await expect(page.getByText("A new node takes three things")).toBeVisible();
    await reach(link("Open the exercise"));
    await reach(check);
    await expect(page.locator("[data-check-state=failed]")).toBeVisible();

    await reach(bench.code, "ControlOrMeta+End");
    for (const key of [...Array(4).fill("ArrowUp"), "End"]) await keyboard.press(key);
    await keyboard.type(PRICE_NODE);
    await reach(check);
    await expect(page.locator("[data-check-state=passed]")).toBeVisible();
    await reach(bench.root.getByRole("link", { name: /^Next: / }));
    await expect(page).toHaveURL("/en/learn/state-node-edge/");
  });
}
