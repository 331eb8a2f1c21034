import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const OrderState = new StateSchema({
  order_id: z.string(),
  status: z.string(),
  answer: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
// #endregion
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// The shop and the courier are fictional: their replies are fixed.
// #region nodes
function lookupOrder(): Update {
  return { status: "packed", events: ["found"] };
}

function askCourier(): Update {
  return { status: "shipped", events: ["tracked"] };
}

function composeAnswer({ order_id, status }: State): Update {
  const answer = `Order ${order_id} is ${status}.`;
  return { answer, events: ["answered"] };
}
// #endregion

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
