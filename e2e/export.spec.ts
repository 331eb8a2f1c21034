import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { AWKWARD_PROGRAM, AWKWARD_TEXT } from "../src/workbench/export/awkward-text.ts";
import { printable } from "../src/workbench/export/printable.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function save(page: Page, format: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

test("a program is exported in every format, and its trace opens again beside the learner's work", async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run(AWKWARD_PROGRAM["main.ts"]);
  const steps = await bench.steps();
  await page.getByRole("button", { name: "Export" }).press("Enter");
  await expect(page.getByRole("button", { name: "Graph as SVG" })).toBeFocused();
  expect(await violations(page, ".export-menu")).toEqual([]);

  const svg = (await save(page, "Graph as SVG")).buffer.toString();
  const picture = await page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const all = (selector: string) => [...parsed.querySelectorAll(selector)];
    return {
      tags: [...new Set(all("*").map(({ localName }) => localName))].sort(),
      titles: all("title").map(({ textContent }) => textContent),
      inks: all("text").map((each) => each.getAttribute("fill")),
      width: Number(parsed.documentElement.getAttribute("width")),
    };
  }, svg);
  expect(picture.tags).toEqual(["g", "path", "rect", "svg", "text", "title"]);
  expect(picture.titles).toEqual(expect.arrayContaining(AWKWARD_TEXT.map(printable)));
  expect(picture.inks, "the light theme's text").toContain("rgb(23, 32, 31)");
  expect(svg).not.toMatch(/var\(|color\(|class=/);

  const png = (await save(page, "Graph as PNG")).buffer;
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(picture.width);
  expect((await save(page, "Graph as Mermaid")).buffer.toString()).toContain('("end")');
  expect((await save(page, "Steps as Markdown")).buffer.toString()).toContain("| 10 | `end` |");
  const zip = unzipSync((await save(page, "Program as a zipped project")).buffer);
  expect(strFromU8(zip["playground-main/main.ts"])).toBe(AWKWARD_PROGRAM["main.ts"]);
  const trace = await save(page, "Trace as JSON");
  await expect(page.getByRole("dialog")).toContainText(`Downloaded ${trace.name}.`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Export" })).toBeFocused();

  await bench.run(`console.log("x".repeat(10_000_000)) // mine`);
  await press(page, "Export");
  const tooLarge = await save(page, "Trace as JSON");
  await expect(page.getByRole("dialog")).toContainText(/not be able to open it.*10 MB/);
  await page.keyboard.press("Escape");

  const stored = await context.storageState();
  const choose = async (file: typeof trace) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a trace"),
    ]);
    await chooser.setFiles({ ...file, mimeType: "application/json" });
  };
  await choose(tooLarge);
  await expect(bench.alert).toContainText(/was not opened.*10 MB/);
  await bench.code.evaluate((editor, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "<b>theirs.json"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, trace.buffer.toString());
  await expect(bench.root).toContainText("This trace came from the file <b>theirs.json.");
  await expect(bench.alert).toHaveCount(0);
  expect(await bench.steps()).toEqual(steps);
  expect(await context.storageState()).toEqual(stored);

  await choose(trace);
  await press(page, "Keep the program");
  await expect(page.getByRole("button", { name: "Programs:" })).toContainText("playground-main");
  await bench.run();
  await expect(bench.root).not.toContainText("came from the file");
  expect(await bench.steps()).toEqual(steps);
});

test("a lesson prints as a light handout, with its graph and its answers", async ({ page }) => {
  await page.addInitScript(() => (localStorage["superstep:v1:theme"] = "dark"));
  await page.setViewportSize({ width: 660, height: 900 });
  await page.goto("/en/learn/evidence-loop/");
  const article = page.getByRole("article");
  const graph = article.getByRole("img", { name: "Graph" });
  const answer = article.getByText("The answer:").first();
  await expect(graph).toBeHidden();
  await expect(answer).toBeHidden();
  await expect(page.locator("body")).toHaveCSS("color", "rgb(230, 236, 236)");
  await press(page, "Workbench");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveCSS("color", "rgb(23, 32, 31)");
  await expect(graph).toBeVisible();
  await expect(graph).toContainText("search");
  await expect(answer).toBeVisible();
  await expect(article.getByText("Replace the edge from")).toBeVisible();
  await expect(page.locator("[data-workbench]")).toBeHidden();
  await expect(page.getByRole("banner").or(page.getByRole("navigation"))).toHaveCount(0);
  const cut = await article
    .locator("pre, .steps-table")
    .evaluateAll((blocks) => blocks.map((block) => block.scrollWidth > block.clientWidth));
  expect(new Set(cut)).toEqual(new Set([false]));

  await page.goto("/en/learn/evidence-loop/?code=python");
  await expect(graph).toContainText("search");
  await expect(article).toContainText("add_conditional_edges", { useInnerText: true });
  await expect(article).not.toContainText("addConditionalEdges", { useInnerText: true });
});
