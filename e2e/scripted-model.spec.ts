import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test("a lesson that imports the scripted model streams tokens in the sandbox", async ({ page }) => {
  await page.goto("/en/learn/messages/");
  const workbench = new WorkbenchPage(page);
  await expect(workbench.code).toContainText("redact");
  await workbench.root.getByRole("tab", { name: "Tokens" }).click();
  await expect(workbench.code).toContainText("classifier");
  await expect(workbench.root).toContainText("scripted-model.ts");

  await workbench.run();
  await expect(workbench.root).toHaveAttribute("data-runtime", "builtin");
  expect(await workbench.consoleLines()).toEqual([
    'classify: "delivery"',
    'answer: "Order "',
    'answer: "A123 "',
    'answer: "has "',
    'answer: "shipped."',
  ]);
});
