import { expect, test } from "./support/stand-in/index.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const SLOW = { timeout: 30_000 };
const ORDER = `import { StateGraph, StateSchema, ReducedValue, MemorySaver, START, interrupt } from "@langchain/langgraph";
import { z } from "zod";
const State = new StateSchema({
  drink: z.enum(["tea", "coffee"]),
  cups: z.number().describe("How many to make"),
  approved: z.any(),
  log: new ReducedValue(z.array(z.string()).default(() => []), { reducer: (a, b) => a.concat(b) }),
});
const graph = new StateGraph(State)
  .addNode("brew", ({ drink, cups }) => ({ log: [cups + " " + drink] }))
  .addNode("ask", ({ cups }) => ({ approved: interrupt("Serve " + cups + " cups?") }))
  .addNode("serve", ({ approved, log }) => (console.log(JSON.stringify([approved, log])), {}))
  .addEdge(START, "brew").addEdge("brew", "ask").addEdge("ask", "serve")
  .compile({ checkpointer: new MemorySaver() });
await graph.invoke({ drink: "tea", cups: 2 }, { configurable: { thread_id: crypto.randomUUID() } });
`;

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const choose = (scope, name) => scope.getByRole("radio", { name }).check();
const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const expectState = (bench, state) =>
  expect(bench.root).toHaveAttribute("data-run-state", state, SLOW);

async function resumeAndFork(bench) {
  const sheet = bench.page.getByRole("dialog");
  await bench.run(ORDER, SLOW);
  await press(bench.root, "Answer");
  await expect(sheet).toContainText("Serve 2 cups?");
  await choose(sheet, "Yes / no");
  await choose(sheet, "No (false)");
  await press(sheet, "Resume");
  await expectState(bench, "done");
  expect(await bench.steps()).toEqual(["", "ask", "serve"]);

  await bench.selectStep(0);
  await press(bench.root, "Fork");
  await field(sheet, "cups").fill("５");
  await field(sheet, "log").fill("['milk'，]");
  await choose(sheet, "Pass to the reducer");
  await press(sheet, "Fork from here");
  await expect(bench.root.locator("[data-pause]")).toContainText("Serve 5 cups?", SLOW);
  await expectState(bench, "paused");
}

test("a pause is answered, forked, compared, and answered again after an edit", async ({
  page,
}) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const sheet = page.getByRole("dialog");
  await resumeAndFork(bench);

  await press(bench.root, "History");
  await expect(sheet.locator("[data-link=fork]")).toContainText("cups: 5");
  await page.keyboard.press("Escape");
  await expect(bench.root.getByRole("button", { name: "History" })).toBeFocused();
  await press(bench.root, "Compare");
  await expect(sheet.locator("[data-pair=first] [data-side=right]")).toContainText("milk");
  await expect(sheet).toContainText("first differ at step 1");
  await page.keyboard.press("Escape");

  await bench.setCode(ORDER.replace("Serve ", "Pour "));
  await press(bench.root, "Answer");
  await field(sheet, "Your answer").fill("gladly");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(bench.root.locator("[data-refusal=pause]")).toContainText("same question", SLOW);

  await bench.setCode(`${ORDER}console.log("edited");`);
  await press(bench.root, "Back to the form");
  await press(sheet, "Resume");
  await expectState(bench, "done");
  expect(await bench.consoleLines()).toEqual([
    "edited",
    '[false,["2 tea"]]',
    '["gladly",["2 tea","milk"]]',
  ]);
  await expect(bench.root).toHaveAttribute("data-executions", "1");
});

test("a recorded graph takes a new input, and mistakes and limits keep the form", async ({
  page,
}) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const sheet = page.getByRole("dialog");
  const recorded = await bench.steps();
  await press(bench.root, "New input");
  await press(sheet, "Invoke");
  await expectState(bench, "done");
  await expect(bench.root.getByRole("combobox", { name: "Invocation shown" })).not.toHaveValue("0");
  expect(await bench.steps()).toEqual(recorded);
  await expect(bench.root).toHaveAttribute("data-executions", "0");

  await bench.run(ORDER);
  await press(bench.root, "New input");
  await choose(sheet, "JSON");
  await field(sheet, "Input").fill("{ drink: coffee, cups: 3 }");
  await press(sheet, "Invoke");
  await expect(sheet).toContainText("Line 1, column 10: coffee is not a value");
  await field(sheet, "Input").fill("｛drink：“coffee”，cups：3｝");
  await choose(sheet, "Form");
  await field(sheet, "Recursion limit").fill("1");
  await choose(sheet, "Same");
  await press(sheet, "Invoke");
  await expect(bench.alert).toContainText("GraphRecursionError");
  await press(bench.root, "Back to the form");
  await expect(sheet.getByRole("combobox", { name: "drink" })).toHaveValue("coffee");
  await field(sheet, "Recursion limit").fill("9");
  await press(sheet, "Invoke");
  await expectState(bench, "paused");
  await expect(bench.state).toContainText(/2 tea.*3 coffee/);
});

test("an action that was stopped does not spoil the next", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const sheet = page.getByRole("dialog");
  await bench.run(
    ORDER.replace("(console.log", '(approved === "spin" && eval("for(;;);"), console.log'),
  );
  await press(bench.root, "Answer");
  await field(sheet, "Your answer").fill("spin");
  await press(sheet, "Resume");
  await bench.stopButton.click();
  await expectState(bench, "stopped");
  await press(bench.root, "Back to the form");
  await field(sheet, "Your answer").fill("");
  await press(sheet, "Resume");
  await expectState(bench, "done");
  expect(await bench.consoleLines()).toEqual(['["",["2 tea"]]']);
});

test("resume and fork work on WebContainer", async ({ page, standIn }) => {
  test.slow();
  await page.goto("/en/playground/?runtime=webcontainer");
  const bench = new WorkbenchPage(page);
  await resumeAndFork(bench);
  await expect(bench.root).toHaveAttribute("data-runtime", "webcontainer");
  expect(page.frames().some((frame) => frame.url().startsWith(standIn.origin))).toBe(true);
});
