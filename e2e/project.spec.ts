import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { programOf } from "../src/course/shared-files.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const STAGES = "content/lessons/5-pause-and-resume/23-research-agent/exercises";
const solution = (stage) =>
  programOf(readFileSync(`${STAGES}/${stage}/solution.ts`, "utf8"))["main.ts"];
const button = (page, name) => page.getByRole("button", { name, exact: true });
const status = (page) => page.locator("[data-project]").getByRole("status");

async function downloadedCode(page, name = "Download the project") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  expect(download.suggestedFilename()).toBe("research-agent.zip");
  return strFromU8(unzipSync(readFileSync(await download.path()))["research-agent/main.ts"]);
}

test("a learner goes on to the last stage, and takes their own agent home", async ({ page }) => {
  test.slow();
  await page.goto("/en/learn/research-agent/");
  const bench = new WorkbenchPage(page);
  expect(await downloadedCode(page)).toBe(solution("04-send-it-back"));
  await expect(status(page)).toContainText("holds the finished example");
  expect(await violations(page, "[data-project]")).toEqual([]);

  await page.getByRole("link", { name: "Open the exercise" }).nth(2).click();
  await expect(bench.root.getByRole("tab", { name: "Exercise 3", selected: true })).toBeVisible();
  await bench.setCode(solution("03-review-and-publish"));
  await button(page, "Check").click();
  await button(page, "Next exercise").click({ timeout: 45_000 });
  await expect(bench.root.getByRole("tab", { name: "Exercise 4", selected: true })).toBeVisible();
  await expect(page.locator("[data-exercise$=send-it-back]")).toBeInViewport();

  const own = `// 我的 agent\n${solution("04-send-it-back")}`;
  await bench.setCode(own);
  expect(await downloadedCode(page)).toBe(own);
  await expect(status(page)).toContainText("holds your own code from Exercise 4");

  await page.goto("/zh/learn/research-agent/");
  expect(await downloadedCode(page, "下载项目")).toBe(own);
  await expect(status(page)).toContainText("你在“练习 4”中写的代码");
});

test("all the stages' tabs are in sight, and an unsaved draft is still downloaded", async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (window !== top) return;
    localStorage.setItem("superstep:draft:lesson/research-agent/exercise-04-send-it-back", "{");
  });
  await page.goto("/en/learn/research-agent/");
  const bench = new WorkbenchPage(page);
  await downloadedCode(page);
  await expect(status(page)).toContainText("could not be read");

  const openLastStage = () => page.getByRole("link", { name: "Open the exercise" }).last().click();
  await openLastStage();
  await expect(bench.root.getByRole("tab", { name: "Exercise 4", selected: true })).toBeVisible();
  await bench.setCode("console.log(1);");
  expect(await downloadedCode(page)).toBe("console.log(1);");

  for (const width of [1440, 1100, 390]) {
    await page.setViewportSize({ width, height: 844 });
    if (width === 390) await openLastStage();
    const tabs = await page.locator(".workbench-toolbar").getByRole("tab").all();
    expect(tabs).toHaveLength(6);
    for (const each of [...tabs, bench.runButton])
      await expect(each).toBeInViewport({ ratio: 0.99 });
  }
});
