import {
  END,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  status: z.string().nullable(),
  answer: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// A fictional shop with a single order.
const ORDERS = new Map([["A123", "shipped"]]);

// #region lookup
function lookupOrder(state: State): Update {
  const status = ORDERS.get(state.order_id);
  if (!status) return { events: ["no match"] };
  return { status, events: ["order found"] };
}
// #endregion

function composeAnswer({ order_id, status }: State): Update {
  const answer = status
    ? `Order ${order_id} is ${status}.`
    : "Please check your order number.";
  return { answer, events: ["answered"] };
}

export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("compose_answer", composeAnswer)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "compose_answer")
  .addEdge("compose_answer", END)
  .compile({ checkpointer: new MemorySaver() });

const chat = { configurable: { thread_id: "chat-1" } };
for (const order_id of ["A123", "X999"]) {
  const { answer } = await graph.invoke({ order_id }, chat);
  console.log(answer);
}
