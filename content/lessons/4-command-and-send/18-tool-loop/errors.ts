import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const AgentState = new StateSchema({ messages: MessagesValue });
type State = typeof AgentState.State;

function locate({ id }: { id: string }) {
  if (id !== "P7") throw new Error("The courier did not answer.");
  return "in Leeds";
}

const tools = [
  tool(locate, {
    name: "track_parcel",
    description: "Says where a parcel is.",
    schema: z.object({ id: z.string() }),
  }),
];

// #region calls
const CALLS = [
  { name: "track_parcel", args: { id: "P7" } },
  { name: "track_parcel", args: { id: "P9" } }, // It will throw.
  { name: "track_parcel", args: { id: 7 } }, // Not a string.
  { name: "phone_driver", args: {} }, // No such tool.
];
// #endregion

const model = new ScriptedModel((messages) =>
  messages.length === 1 ? CALLS : "P7 is in Leeds. P9 is unknown.",
).bindTools(tools);

// #region graph
async function toolAgent({ messages }: State) {
  return { messages: [await model.invoke(messages)] };
}

export const graph = new StateGraph(AgentState)
  .addNode("tool_agent", toolAgent)
  .addNode("tool_executor", new ToolNode(tools))
  .addEdge(START, "tool_agent")
  .addConditionalEdges("tool_agent", toolsCondition, {
    tools: "tool_executor",
    [END]: END,
  })
  .addEdge("tool_executor", "tool_agent")
  .compile();
// #endregion

const { messages } = await graph.invoke({
  messages: [{ role: "user", content: "Where are P7 and P9?" }],
});
for (const { status, text } of messages.filter(ToolMessage.isInstance)) {
  console.log(`${status}: ${text.split("\n")[0]}`);
}
