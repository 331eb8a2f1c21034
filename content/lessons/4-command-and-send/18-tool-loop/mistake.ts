import { AIMessage } from "@langchain/core/messages";
import type { BaseMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Command,
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const AgentState = new StateSchema({ messages: MessagesValue });
type State = typeof AgentState.State;

const tools = [
  tool(() => "in Leeds", {
    name: "track_parcel",
    description: "Says where a parcel is.",
    schema: z.object({ id: z.string() }),
  }),
];

const model = new ScriptedModel((messages) => {
  const place = messages.find((m) => m.type === "tool");
  if (place) return `It is ${place.text}.`;
  return [{ name: "track_parcel", args: { id: "P7" } }];
}).bindTools(tools);

const hasCalls = (message: BaseMessage) =>
  AIMessage.isInstance(message) && !!message.tool_calls?.length;

// #region agent
async function toolAgent({ messages }: State) {
  const reply = await model.invoke(messages);
  const more = [...messages, reply].some(hasCalls);
  return new Command({
    update: { messages: [reply] },
    goto: more ? "tool_executor" : END,
  });
}
// #endregion

export const graph = new StateGraph(AgentState)
  .addNode("tool_agent", toolAgent, { ends: ["tool_executor", END] })
  .addNode("tool_executor", new ToolNode(tools))
  .addEdge(START, "tool_agent")
  .addEdge("tool_executor", "tool_agent")
  .compile();

const { messages } = await graph.invoke({
  messages: [{ role: "user", content: "Where is P7?" }],
});
console.log(messages.at(-1)?.text);
