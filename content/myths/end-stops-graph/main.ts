import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const MailState = new StateSchema({
  branches: z.array(z.string()),
  spam: z.boolean(),
  sent: z.boolean().default(false),
});

const graph = new StateGraph(MailState)
  .addNode("screen", () => ({ spam: true }))
  .addNode("write_reply", () => ({}))
  .addNode("send_reply", () => ({ sent: true }))
  .addConditionalEdges(START, (state) => state.branches, [
    "screen",
    "write_reply",
  ])
  .addEdge("screen", END)
  .addEdge("write_reply", "send_reply")
  .compile();

for (const branches of [["screen"], ["screen", "write_reply"]]) {
  const { sent } = await graph.invoke({ branches });
  console.log(`${branches.join(" and ")}:`, { sent });
}
