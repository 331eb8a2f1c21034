import { SAMPLE_PROGRAMS } from "../src/workbench/graph/sample-programs.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test.use({ reducedMotion: "no-preference" });

const AUDIT = `import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ page: Annotation() });
const inner = new StateGraph(State).addNode("tidy", () => ({})).addEdge(START, "tidy").compile();
${"\n".repeat(80)}
function inspect() {
  return {};
}
${"\n".repeat(80)}
await new StateGraph(State)
  .addNode("inspect", inspect)
  .addNode("report", (state) => inner.invoke(state))
  .addConditionalEdges(START, () => Array.from({ length: 1000 }, (_, page) => new Send("inspect", { page })), ["inspect"])
  .addEdge("inspect", "report")
  .addEdge("report", END)
  .compile()
  .invoke({ page: 0 });`;

test("a node shows its code and its Sends, and a subgraph opens and leads back", async ({
  page,
}) => {
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run(AUDIT);
  const graph = page.getByRole("listbox", { name: "Graph" });
  const node = (name) => graph.getByRole("option", { name });
  const lit = page.locator(".cm-spotlight");

  await node("inspect").click();
  await expect(lit).toHaveText(["function inspect() {", "return {};", "}"]);
  await expect(lit.first()).toBeInViewport();
  await expect(graph).toBeFocused();
  const details = page.getByRole("group", { name: "Selected node" });
  await expect(details).toContainText("1000 tasks in step 1");
  await expect(details.locator(".graph-task")).toHaveCount(5);
  await expect(details.locator(".graph-task").nth(2)).toHaveText(/Send 3.*done.*page: 2/);
  expect(await violations(page, ".graph-explorer")).toEqual([]);

  await page.keyboard.press("ArrowDown");
  await expect(lit).toHaveText([/inner\.invoke/]);
  await page.keyboard.press("Enter");
  await expect(node("tidy")).toHaveAttribute("data-state", "current");
  expect(await bench.steps()).toEqual(["", "tidy"]);
  await page.getByRole("button", { name: "Main graph" }).click();
  await expect(bench.selectedStep).toHaveAttribute("data-nodes", "report");
  await expect(graph).toBeFocused();

  await bench.selectStep(0);
  await node("report").locator(".graph-opener").click();
  await expect(node("tidy")).toHaveAttribute("data-state", "idle");
  await expect(page.getByRole("navigation", { name: "Enclosing" })).toContainText("has not run");
  await page.keyboard.press("Backspace");
  await expect(node("report")).toHaveAttribute("aria-selected", "true");

  await bench.setCode("// nothing");
  await node("inspect").click();
  await expect(details).toContainText("not found in the code");
});

test("a large graph zooms, pans, follows the run and enlarges", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run(SAMPLE_PROGRAMS.large);
  const graph = page.getByRole("listbox", { name: "Graph" });
  const [start, end] = ["START", "END"].map((name) => graph.getByRole("option", { name }));
  const box = async () => (await start.boundingBox())!;
  await page.getByRole("button", { name: "Fit the whole graph" }).click();
  await expect(start).toBeInViewport();
  await expect(end).toBeInViewport();
  const fitted = await box();

  const wheelIsTaken = (ctrlKey) =>
    graph.evaluate(
      (element, ctrlKey) =>
        !element.dispatchEvent(
          new WheelEvent("wheel", { ctrlKey, deltaY: -100, cancelable: true }),
        ),
      ctrlKey,
    );
  expect(await wheelIsTaken(false)).toBe(false);
  expect(await wheelIsTaken(true)).toBe(true);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(fitted.width * 1.2);

  await graph.press("0");
  await expect.poll(box).toEqual(fitted);
  await start.hover();
  await page.mouse.down();
  await page.mouse.move(fitted.x + fitted.width / 2 + 30, fitted.y + 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await box()).x).toBeCloseTo(fitted.x + 30, -0.5);
  await expect(start).toHaveAttribute("aria-selected", "false");

  await graph.press("0");
  const touch = await page.context().newCDPSession(page);
  const pane = (await graph.boundingBox())!;
  for (const [type, gap] of [
    ["touchStart", 20],
    ["touchMove", 50],
    ["touchMove", 90],
  ] as const) {
    const touchPoints = [-gap, gap].map((dx, id) => ({
      id,
      x: pane.x + pane.width / 2 + dx,
      y: pane.y + pane.height / 2,
    }));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(start).not.toBeInViewport();
  await bench.selectStep(0);
  await expect(start).toBeInViewport();

  await page.getByRole("button", { name: "Enlarge the graph" }).click();
  await expect.poll(async () => (await graph.boundingBox())!.width).toBeGreaterThan(pane.width * 2);
  await page.keyboard.press("Escape");
  await expect(bench.code).toBeVisible();
});
