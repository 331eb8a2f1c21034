import {
  Command,
  getConfig,
  interrupt,
  isInterrupted,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Lease = new StateSchema({ landlord: z.string(), tenant: z.string() });
const config = { configurable: { thread_id: "flat-4" } };
const turn = () => new Promise((resolve) => setTimeout(resolve, 2));

async function signature(turns: number): Promise<string> {
  for (let i = 0; i < turns; i++) await turn();
  return interrupt(`${getConfig().metadata?.langgraph_node}?`);
}

export const graph = new StateGraph(Lease)
  .addNode("ask_landlord", async () => ({ landlord: await signature(4) }))
  .addNode("ask_tenant", async () => ({ tenant: await signature(1) }))
  .addEdge(START, "ask_landlord")
  .addEdge(START, "ask_tenant")
  .compile({ checkpointer: new MemorySaver() });

async function main() {
  const paused = await graph.invoke({}, config);
  if (!isInterrupted(paused)) return;
  const answers = paused.__interrupt__.map(({ id, value }) => [
    id,
    `${value} yes`,
  ]);
  const resume = Object.fromEntries(answers);
  console.log(await graph.invoke(new Command({ resume }), config));
}

// Not awaited: the program must live on until it has nothing left to do.
main();
