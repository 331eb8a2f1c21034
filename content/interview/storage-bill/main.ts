import {
  MemorySaver,
  Overwrite,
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

const checkpointer = new MemorySaver();
const graph = new StateGraph(Chat)
  .addNode("reply", () => ({ history: ["answer"] }))
  .addEdge(START, "reply")
  .compile({ checkpointer });

const config = { configurable: { thread_id: "chat-1" } };

async function report(label: string) {
  let checkpoints = 0;
  let copies = 0;
  for await (const { checkpoint } of checkpointer.list(config)) {
    const { history } = checkpoint.channel_values;
    checkpoints += 1;
    if (Array.isArray(history)) copies += history.length;
  }
  console.log(`${label}: ${checkpoints} checkpoints, ${copies} messages`);
}

for (let turn = 1; turn <= 10; turn++) {
  await graph.invoke({ history: ["question"] }, config);
  if (turn % 5 === 0) await report(`${turn} turns`);
}

await graph.updateState(config, { history: new Overwrite([]) });
await report("history cleared");

await checkpointer.deleteThread("chat-1");
await report("thread deleted");
