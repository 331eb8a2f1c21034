/** A branch, a Send, an interrupt after an await, and Chinese text. */
export const SELF_CHECK_SOURCE = `
import { Annotation, Command, interrupt, MemorySaver, Send, START, StateGraph } from "@langchain/langgraph";

const State = Annotation.Root({
  words: Annotation<string[]>,
  said: Annotation<string[]>({ reducer: (all, more) => all.concat(more), default: () => [] }),
});
const graph = new StateGraph(State)
  .addNode("say", ({ word }) => ({ said: [word] }))
  .addNode("ask", async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return { said: [interrupt("继续吗？")] };
  })
  .addConditionalEdges(START, ({ words }) => words.map((word) => new Send("say", { word })), ["say"])
  .addConditionalEdges("say", () => "next", { next: "ask" })
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "check" } };
await graph.invoke({ words: ["你好", "世界"] }, config);
const { said } = await graph.invoke(new Command({ resume: "继续" }), config);
console.log(said.join("，"));
`;

/** Each run's steps and outcome, then the console. */
export const SELF_CHECK_RESULT = " > say,say > ask: paused |  > ask: finished | 你好，世界，继续";
