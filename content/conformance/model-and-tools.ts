import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import {
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";

const model = new FakeListChatModel({ responses: ["Rain."] });
const forecast = tool(async ({ city }) => `rain in ${city}`, {
  name: "forecast",
  description: "Tomorrow's weather",
  schema: z.object({ city: z.string() }),
});
const call = { id: "call-1", name: "forecast", args: { city: "Bergen" } };

const graph = new StateGraph(new StateSchema({ messages: MessagesValue }))
  .addNode("plan", () => ({
    messages: [new AIMessage({ content: "", tool_calls: [call] })],
  }))
  .addNode("tools", new ToolNode([forecast]))
  .addNode("answer", async ({ messages }) => ({
    messages: [await model.invoke(messages)],
  }))
  .addEdge(START, "plan")
  .addEdge("plan", "tools")
  .addEdge("tools", "answer")
  .compile();

const input = { messages: [{ role: "user", content: "Umbrella?" }] };
for await (const [message] of await graph.stream(input, {
  streamMode: "messages",
})) {
  process.stdout.write(`${message.constructor.name}(${message.text}) `);
}
process.stdout.write("\n");
