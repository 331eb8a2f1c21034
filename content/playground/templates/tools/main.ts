import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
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

const multiply = tool(({ a, b }) => String(a * b), {
  name: "multiply",
  description: "Multiplies two numbers.",
  schema: z.object({ a: z.number(), b: z.number() }),
});

const call = { id: "call_1", name: "multiply", args: { a: 12, b: 34 } };

// A scripted model needs no key. It gives these replies, in this order.
const model = fakeModel()
  .respond(new AIMessage({ content: "", tool_calls: [call] }))
  .respond((messages) => new AIMessage(`It is ${messages.at(-1)?.text}.`))
  .bindTools([multiply]);

const State = new StateSchema({ messages: MessagesValue });

const graph = new StateGraph(State)
  .addNode("model", async (state) => ({
    messages: [await model.invoke(state.messages)],
  }))
  .addNode("tools", new ToolNode([multiply]))
  .addEdge(START, "model")
  .addConditionalEdges("model", toolsCondition, ["tools", END])
  .addEdge("tools", "model")
  .compile();

const { messages } = await graph.invoke({
  messages: [{ role: "user", content: "What is 12 times 34?" }],
});
console.log(messages.at(-1)?.text);
