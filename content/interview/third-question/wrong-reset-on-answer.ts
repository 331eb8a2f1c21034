import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Command,
  END,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Chat = new StateSchema({
  messages: MessagesValue,
  rounds: z.number().default(0),
});

const STOCK: Record<string, string> = {
  tea: "4 left",
  jam: "9 left",
  oil: "2 left",
};
const checkStock = tool(({ item }) => STOCK[item] ?? "pending", {
  name: "check_stock",
  description: "Says how many of an item are left.",
  schema: z.object({ item: z.string() }),
});

const model = new ScriptedModel((messages) => {
  const last = messages.at(-1);
  if (last?.type === "tool" && last.text !== "pending") return last.text;
  const item = messages.findLast(({ type }) => type === "human")?.text;
  return [{ name: "check_stock", args: { item } }];
}).bindTools([checkStock]);

const MAX_ROUNDS = 2;

async function agent({ messages, rounds }: typeof Chat.State) {
  const reply = await model.invoke(messages);
  if (!reply.tool_calls?.length) {
    return new Command({ update: { messages: [reply], rounds: 0 }, goto: END });
  }
  if (rounds >= MAX_ROUNDS) {
    const sorry = new AIMessage("I could not find out.");
    return new Command({ update: { messages: [sorry] }, goto: END });
  }
  const update = { messages: [reply], rounds: rounds + 1 };
  return new Command({ update, goto: "tools" });
}

export const graph = new StateGraph(Chat)
  .addNode("agent", agent, { ends: ["tools", END] })
  .addNode("tools", new ToolNode([checkStock]))
  .addEdge(START, "agent")
  .addEdge("tools", "agent")
  .compile({ checkpointer: new MemorySaver() });

for (const content of ["tea", "jam", "oil"]) {
  const { messages } = await graph.invoke(
    { messages: [{ role: "user", content }] },
    { configurable: { thread_id: "chat-1" } },
  );
  console.log(`${content}: ${messages.at(-1)?.text}`);
}
