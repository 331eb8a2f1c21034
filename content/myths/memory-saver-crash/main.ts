import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  packed: z.boolean(),
  shipped: z.boolean(),
});

let courierIsUp = false;

function ship() {
  if (!courierIsUp) throw new Error("The courier is down.");
  return { shipped: true };
}

// All that a process does when it starts.
const boot = () =>
  new StateGraph(OrderState)
    .addNode("pack", () => ({ packed: true }))
    .addNode("ship", ship)
    .addEdge(START, "pack")
    .addEdge("pack", "ship")
    .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
const graph = boot();
console.log("first try:", await graph.invoke({}, config).catch(String));

courierIsUp = true;
for (const [name, app] of Object.entries({
  "same process": graph,
  "after a restart": boot(),
})) {
  const result = await app.invoke(null, config).catch((error) => error.name);
  console.log(`${name}:`, result);
}
