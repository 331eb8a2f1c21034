import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const program = (id, name) => readFileSync(`content/errors/${id}/${name}.ts`, "utf8");

test("an engine error is explained, and its mend shows the merge by keyboard", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const note = page.locator("[data-engine-error]");
  await bench.run(program("stream-not-awaited", "cause"));
  await expect(note).toHaveAttribute("data-engine-error", "stream-not-awaited");
  await bench.run(program("concurrent-update", "cause"));
  await expect(bench.alert).toContainText("LastValue can only receive one value per step");
  await expect(note).toContainText("written by check_facts and check_tone");
  await expect(page.locator("[data-how=conflict] [data-write]")).toHaveCount(2);

  await bench.run(program("concurrent-update", "mend"));
  await expect(page.locator("[data-why]")).toHaveText(
    "check_facts and check_tone ran because a fixed edge leads here from START.",
  );
  await expect(page.locator("[data-budget]")).toHaveText(
    "1 step needs recursionLimit 2; the limit is 25",
  );
  await page.getByRole("button", { name: "merged ×2" }).press("Enter");
  await expect(page.locator("[data-write]")).toHaveText([/facts hold/, /tone is fine/]);
});

test("messages read as a conversation, in Chinese too", async ({ page }) => {
  await page.goto("/zh/playground/");
  await WorkbenchPage.inChinese(page).run(`
    import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
    import { RemoveMessage } from "@langchain/core/messages";
    const call = { role: "ai", content: "", tool_calls: [{ id: "c1", name: "find", args: { q: "tea" } }] };
    await new StateGraph(MessagesAnnotation)
      .addNode("agent", () => ({ messages: [new RemoveMessage({ id: "old" }), call] }))
      .addEdge(START, "agent").compile()
      .invoke({ messages: [{ role: "user", content: "Hi", id: "old" }, { role: "user", content: "<b>Tea?</b>" }] });
  `);
  await expect(page.locator("[data-snapshot] [data-role]")).toHaveText([
    "用户已删除 Hi",
    "用户<b>Tea?</b>",
    'AI新增 调用 find { q: "tea" }',
  ]);
  await expect(page.locator("[data-why]")).toHaveText(
    "执行 agent，是因为 START 有固定边通到这里。",
  );
});
