import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const reason = reasonToSkip("wheels");
test.skip(reason !== undefined, reason);
test.slow();

const COLD = { timeout: 60_000 };

/** As copied from a chat, with one full-width colon. */
const PASTED = `Try this:
\`\`\`python
from typing import Annotated, TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph, add_messages
from langgraph.types import interrupt

class State(TypedDict):
    messages: Annotated[list, add_messages]
    urgent: bool
    verdict: dict

def review(state: State)：
\u00a0\u00a0\u00a0\u00a0return {"verdict": interrupt({"urgent": state["urgent"], "owner": None})}

builder = StateGraph(State).add_node(review).add_edge(START, "review")
graph = builder.compile(InMemorySaver())
graph.invoke({"urgent": True}, {"configurable": {"thread_id": "1"}})
\`\`\``;

test("pasted Python is mended, then resumed, forked and given a new input, all in Python's words", async ({
  page,
}) => {
  const workbench = await WorkbenchPage.openPlayground(page);
  const button = (name: string) => workbench.root.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  const pause = workbench.root.locator("[data-pause]");
  await page.getByRole("combobox", { name: "Code language" }).selectOption("python");
  await expect(workbench.code).toHaveAttribute("data-language", "python");

  await workbench.run(PASTED, COLD);
  await expect(workbench.alert).toContainText("Line 13 has ： where code needs the ASCII :");
  await expect(page.locator(".cm-errorLine")).toContainText("def review");
  await button("Replace with ASCII").click();
  await workbench.run(undefined, COLD);
  await expect(pause).toContainText('{"urgent": True, "owner": None}');
  await workbench.root.locator('[data-node="review"]').click();
  await expect(page.locator(".cm-spotlight")).toHaveText([/def review/, /return/]);

  await pause.getByRole("button").click();
  await dialog.getByRole("radio", { name: "Python" }).check();
  await dialog.getByRole("textbox").fill("{'ok': True, 'by': (None,)}");
  await button("Resume").click();
  await expect(workbench.state).toContainText('{"ok": True, "by": [None]}', COLD);

  await workbench.selectStep(0);
  await button("Fork").click();
  await dialog.getByRole("combobox", { name: "urgent" }).selectOption("False");
  await button("Fork from here").click();
  await expect(pause).toContainText('"urgent": False', COLD);

  await button("New input").click();
  await dialog.getByRole("radio", { name: "Python" }).check();
  await expect(dialog.getByRole("textbox", { name: "Input" })).toHaveValue('{"urgent": True}');
  await dialog.getByRole("textbox", { name: "Input" }).fill('{"messages": [HumanMessage("hi")]}');
  await button("Invoke").click();
  await expect(page.locator("[data-engine-error=unset-key]")).toContainText("state.get", COLD);
  await expect(page.locator(".cm-errorLine")).toContainText('state["urgent"]');
  await expect(workbench.state.locator("[data-role=human]")).toContainText("hi");
});
