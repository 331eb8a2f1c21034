import { writeLink } from "../src/learner/share/link.ts";
import { expect, test } from "./support/stand-in/index.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test("a link's program stays in the built-in sandbox, even once kept, until it is allowed out", async ({
  page,
}) => {
  const { fragment } = writeLink({ files: { "main.ts": 'console.log("theirs");' } });
  await page.goto(`/en/playground/?runtime=webcontainer${fragment}`);
  const bench = new WorkbenchPage(page);
  await expect(bench.console).toHaveText("theirs");
  await expect(bench.root).toHaveAttribute("data-runtime", "builtin");

  await page.getByRole("button", { name: "Keep a copy" }).click();
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(bench.code).toContainText("theirs");
  await bench.run();
  await expect(bench.root).toHaveAttribute("data-runtime", "builtin");

  await page.getByRole("button", { name: "Allow" }).click();
  await bench.run(undefined, { timeout: 40_000 });
  await expect(bench.root).toHaveAttribute("data-runtime", "webcontainer");
});
