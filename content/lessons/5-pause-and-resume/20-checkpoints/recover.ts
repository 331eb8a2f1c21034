import {
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  status: z.string(),
  location: z.string(),
  answer: z.string(),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// Two fictional services. The courier's is down at first.
let courierIsUp = false;

function lookupOrder(): Update {
  console.log("asking the shop");
  return { status: "shipped" };
}

async function trackParcel(): Promise<Update> {
  console.log("asking the courier");
  await new Promise((resolve) => setTimeout(resolve, 50));
  if (!courierIsUp) throw new Error("The courier is down.");
  return { location: "at the depot" };
}

function composeAnswer({ order_id, status, location }: State): Update {
  return { answer: `Order ${order_id} is ${status}, ${location}.` };
}

export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("track_parcel", trackParcel)
  .addNode("compose_answer", composeAnswer)
  .addEdge(START, "lookup_order")
  .addEdge(START, "track_parcel")
  .addEdge(["lookup_order", "track_parcel"], "compose_answer")
  .addEdge("compose_answer", END)
  .compile({ checkpointer: new MemorySaver() });

// #region run
const chat = { configurable: { thread_id: "chat-1" } };
try {
  await graph.invoke({ order_id: "A123" }, chat);
} catch {
  const { next } = await graph.getState(chat);
  console.log("failed; still to run:", next);
}

courierIsUp = true;
const { answer } = await graph.invoke(null, chat);
console.log(answer);
// #endregion
