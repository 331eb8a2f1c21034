import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { whyTasksRan } from "../../trace/explain/reasons.ts";
import { fold } from "../../trace/fold.ts";
import { afterSentences, reasonSentence } from "./why-sentences.ts";

test("many Sends take one sentence, and a join names whom it waits for", async () => {
  const source = `
    import { Annotation, Send, START, StateGraph } from "@langchain/langgraph";
    await new StateGraph(Annotation.Root({ n: Annotation() }))
      .addNode("plan", () => ({})).addNode("work", () => ({})).addNode("sum", () => ({}))
      .addEdge(START, "plan").addEdge(["plan", "work"], "sum")
      .addConditionalEdges("plan", () => Array.from({ length: 30 }, (_, n) => new Send("work", { n })))
      .compile().invoke({});`;
  const { steps } = fold((await recordProgram({ "main.ts": source })).events).runs[0];
  const why = (index, lang) =>
    whyTasksRan(steps[index]).map((group) => reasonSentence(group, lang));
  expect(afterSentences(steps[1], "en")).toEqual([
    "`sum` waits for `work`; `plan` finished already.",
  ]);
  expect(why(2, "en")).toEqual([
    "`work ×30` ran because the router after `plan` returned 30 Sends, each with its own input.",
  ]);
  expect(why(2, "zh")).toEqual([
    "执行 `work ×30`，是因为 `plan` 之后的路由函数发出了 30 个 Send，各带一份输入。",
  ]);
  expect(why(3, "en")).toEqual([
    "`sum` ran because the join was complete: `plan` and `work` had finished.",
  ]);
});
