import { RemoveMessage } from "@langchain/core/messages";
import {
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Chat = new StateSchema({
  messages: MessagesValue,
  summary: z.string().default(""),
});
type State = typeof Chat.State;
type Update = typeof Chat.Update;

// Scripted: a real node would have a model write the summary.
function compact({ messages, summary }: State): Update {
  const old = messages.slice(0, -1);
  return {
    summary: [summary, ...old.map(({ text }) => text)].join(" ").trim(),
    messages: old.map(({ id }) => new RemoveMessage({ id: id as string })),
  };
}

const graph = new StateGraph(Chat)
  .addNode("compact", compact)
  .addEdge(START, "compact")
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "chat-1" } };
const messages = [
  { role: "user", content: "I am vegan." },
  { role: "assistant", content: "Noted." },
  { role: "user", content: "Where can I eat?" },
];
await graph.invoke({ messages }, thread);

// Newest first. The removed messages live on in the earlier checkpoint.
for await (const { values } of graph.getStateHistory(thread)) {
  console.log(`${values.messages?.length ?? 0} saved`);
}
