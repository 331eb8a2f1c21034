import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Trip = new StateSchema({
  travellers: z.number(),
  nights: z.number(),
  budget: z.number(),
  total: new ReducedValue(z.number().default(0), {
    reducer: (current, update) => current + update,
  }),
  booked: z.boolean().default(false),
});
type State = typeof Trip.State;
type Update = typeof Trip.Update;

// Fictional prices.
function addFee(): Update {
  return { total: 20 };
}

function priceFlight(state: State): Update {
  return { total: state.travellers * 150 };
}

function priceHotel(state: State): Update {
  return { total: state.nights * 80 };
}

function route({ total, budget }: State) {
  return total <= budget ? "book" : END;
}

export const graph = new StateGraph(Trip)
  .addNode("add_fee", addFee)
  .addNode("price_flight", priceFlight)
  .addNode("price_hotel", priceHotel)
  .addNode("book", () => ({ booked: true }))
  .addEdge(START, "add_fee")
  .addEdge("add_fee", "price_flight")
  .addEdge("add_fee", "price_hotel")
  .addConditionalEdges("price_hotel", route, ["book", END])
  .compile();

console.log(await graph.invoke({ travellers: 2, nights: 3, budget: 600 }));
