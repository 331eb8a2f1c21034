import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  status: z.string(),
  answer: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

function lookupOrder(state: State): Update {
  const events = [...state.events, "found"];
  return { status: "packed", events };
}

// #region courier
function askCourier(state: State): Update {
  const events = [...state.events, "tracked"];
  return { status: "shipped", events };
}
// #endregion

function composeAnswer(state: State): Update {
  const answer = `Order ${state.order_id} is ${state.status}.`;
  const events = [...state.events, "answered"];
  return { answer, events };
}

export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("ask_courier", askCourier)
  .addNode("compose_answer", composeAnswer)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "ask_courier")
  .addEdge("ask_courier", "compose_answer")
  .addEdge("compose_answer", END)
  .compile();

const result = await graph.invoke({ order_id: "A123" });
console.log(result.answer);
console.log(result.events.join(", "));
