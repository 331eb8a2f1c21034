import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  in_stock: z.boolean().default(false),
  paid: z.boolean().default(false),
});

async function checkStock() {
  // Lets check_payment finish first.
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { in_stock: true };
}

function route(state: typeof OrderState.State) {
  console.log("the router sees", state);
  return state.in_stock && state.paid ? "ship" : END;
}

const graph = new StateGraph(OrderState)
  .addNode("check_stock", checkStock)
  .addNode("check_payment", () => ({ paid: true }))
  .addNode("ship", () => ({}))
  .addEdge(START, "check_stock")
  .addEdge(START, "check_payment")
  .addConditionalEdges("check_stock", route, ["ship", END])
  .compile();

console.log("the result is", await graph.invoke({}));
