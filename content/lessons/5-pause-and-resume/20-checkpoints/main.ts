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
  question: z.string(),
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
  const status = ORDERS.get(state.order_id) ?? null;
  return { status, events: ["looked up"] };
}
// #endregion

function composeAnswer({ order_id, status }: State): Update {
  const answer = status
    ? `Order ${order_id} is ${status}.`
    : "Please check your order number.";
  return { answer, events: ["answered"] };
}

// #region graph
export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("compose_answer", composeAnswer)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "compose_answer")
  .addEdge("compose_answer", END)
  .compile({ checkpointer: new MemorySaver() });
// #endregion

// #region run
const chat1 = { configurable: { thread_id: "chat-1" } };
const chat2 = { configurable: { thread_id: "chat-2" } };

const first = { question: "Has it shipped?", order_id: "A123" };
await graph.invoke(first, chat1);
await graph.invoke({ question: "Any news?" }, chat1);
await graph.invoke({ question: "Any news?" }, chat2);
// #endregion

// #region read
for (const chat of [chat1, chat2]) {
  const { values, next } = await graph.getState(chat);
  console.log(values.answer, next);
}
// #endregion
