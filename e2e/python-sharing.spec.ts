import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { writeLink } from "../src/learner/share/link.ts";
import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const reason = reasonToSkip("wheels");
test.skip(reason !== undefined, reason);
test.slow();

const COLD = { timeout: 60_000 };
const TRIPLE = `from typing import TypedDict
from langgraph.graph import START, StateGraph
class State(TypedDict):
    n: int
    big: bool
builder = StateGraph(State).add_node("grow", lambda state: {"n": state["n"] * 3})
builder.add_node("judge", lambda state: {"big": state["n"] > 5})
graph = builder.add_edge(START, "grow").add_edge("grow", "judge").compile()
print(graph.invoke({"n": 2}))`;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

function watchDownloads(page) {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".bin") && downloads.push(request.url()));
  return downloads;
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

test("a Python link downloads nothing unasked, then is run, exported and presented", async ({
  page,
}) => {
  const downloads = watchDownloads(page);
  const { fragment } = writeLink({
    files: { "main.py": TRIPLE },
    actions: [{ kind: "invoke", graph: 0, input: { n: 14 } }],
    at: { run: 1, step: 1 },
  });
  const bench = new WorkbenchPage(page);
  await page.goto(`/en/present/playground/#program=${fragment.slice(1)}`);
  await expect(page.getByRole("button", { name: "Make the slides" })).toBeVisible();
  for (const place of ["embed", "playground"]) {
    await page.goto(`/en/${place}/${fragment}`);
    await expect(bench.code).toContainText("judge");
    await expect(bench.root).toContainText("Press Run");
  }
  expect(downloads).toEqual([]);

  await bench.run(undefined, COLD);
  await expect(bench.selectedStep).toHaveAttribute("data-nodes", "grow", COLD);
  await expect(bench.state).toContainText("42");
  await press(page, "Share");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/#share-1-/);
  await page.keyboard.press("Escape");

  await press(page, "Export");
  const project = unzipSync(await exported(page, "Program as a zipped project"));
  expect(strFromU8(project["from-a-link/main.py"])).toBe(TRIPLE);
  expect(strFromU8(project["from-a-link/requirements.txt"])).toMatch(/^langgraph==/m);
  const buffer = await exported(page, "Trace as JSON");
  await page.keyboard.press("Escape");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "sent.trace.json", mimeType: "application/json", buffer });
  await expect(bench.root).toHaveAttribute("data-runtime", "recorded");
  expect(await bench.steps()).toEqual(["", "grow", "judge"]);

  await page.getByRole("link", { name: "Present" }).click();
  const slide = page.locator(".room .slide");
  await expect(slide).toContainText("sent", COLD);
  await page.keyboard.press("End");
  await expect(slide).toContainText("{'n': 6, 'big': True}");
});

test("a lesson's deck, its notes and its demo follow the code language", async ({ page }) => {
  await page.goto("/en/learn/evidence-loop/?code=python");
  await press(page, "Share");
  await expect(page.getByRole("textbox", { name: "Snippet to embed" })).toHaveValue(/code=python/);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Present" }).click();
  const slide = page.locator(".room .slide");
  await expect(slide).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("Shift+ArrowRight");
    await expect(slide).toHaveAttribute("data-kind", "code", { timeout: 200 });
  }).toPass({ intervals: [0] });
  const code = await slide.locator(".slide-body").textContent();
  expect(code).toMatch(/\b(def|class) \w+\(/);

  // As another tab would. The notes must still match the room.
  await page.evaluate(() => localStorage.setItem("superstep:v1:code-language", "typescript"));
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await expect(notes.locator(".notes-now .slide-body")).toHaveText(code);
  await notes.close();

  await page.keyboard.press("d");
  const bench = new WorkbenchPage(page);
  await bench.run(undefined, COLD);
  await expect(bench.root).toHaveAttribute("data-runtime", "python");
  expect(await bench.runState()).toBe("done");
});
