import {
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Chat = new StateSchema({
  history: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

async function reply({ history }: typeof Chat.State) {
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { history: [`re ${history.at(-1)}`] };
}

const graph = new StateGraph(Chat)
  .addNode("reply", reply)
  .addEdge(START, "reply")
  .compile({ checkpointer: new MemorySaver() });

const on = (thread_id: string) => ({ configurable: { thread_id } });
const say = (thread: string, text: string) =>
  graph.invoke({ history: [text] }, on(thread));

await Promise.all([say("together", "hello"), say("together", "help")]);

await say("queued", "hello");
await say("queued", "help");

for (const thread of ["together", "queued"]) {
  const { values } = await graph.getState(on(thread));
  console.log(`${thread}: ${values.history.length} of 4 messages`);
}
