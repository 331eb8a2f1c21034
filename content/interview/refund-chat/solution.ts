import { AIMessage, ToolMessage } from "@langchain/core/messages";
import type { BaseMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Command,
  END,
  interrupt,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Chat = new StateSchema({ messages: MessagesValue });
type State = typeof Chat.State;

const refund = tool(({ id }) => `${id} is refunded.`, {
  name: "refund",
  description: "Pays an order back.",
  schema: z.object({ id: z.string() }),
});

const callsIn = (message?: BaseMessage) =>
  AIMessage.isInstance(message) ? (message.tool_calls ?? []) : [];

// A fictional provider, which checks each request before it replies.
const model = new ScriptedModel((messages) => {
  const asked = messages.flatMap(callsIn).map(({ id }) => id);
  const got = messages
    .filter(ToolMessage.isInstance)
    .map((m) => m.tool_call_id);
  if (asked.sort().join() !== got.sort().join())
    throw new Error("400 Bad Request");

  const last = messages.at(-1);
  if (last?.type === "tool") return last.text;
  const orders = last?.text.match(/[A-Z]\d+/g);
  return (
    orders?.map((id) => ({ name: "refund", args: { id } })) ?? "How can I help?"
  );
}).bindTools([refund]);

function review({ messages }: State) {
  const calls = callsIn(messages.at(-1));
  if (interrupt(calls.map(({ args }) => args.id)) === true) {
    return new Command({ goto: "tools" });
  }
  // Every call needs a result, even one that was never run.
  const results = calls.map(({ id = "" }) => new ToolMessage("Declined.", id));
  const sorry = new AIMessage("That was not approved.");
  return new Command({ update: { messages: [...results, sorry] }, goto: END });
}

export const graph = new StateGraph(Chat)
  .addNode("agent", async ({ messages }) => ({
    messages: [await model.invoke(messages)],
  }))
  .addNode("review", review, { ends: ["tools", END] })
  .addNode("tools", new ToolNode([refund]))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition, { tools: "review", [END]: END })
  .addEdge("tools", "agent")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "chat-1" } };
const say = (content: string) =>
  graph.invoke({ messages: [{ role: "user", content }] }, config);

await say("Please refund A123.");
await graph.invoke(new Command({ resume: false }), config);
try {
  console.log((await say("Hello?")).messages.at(-1)?.text);
} catch (error) {
  console.log(String(error));
}
