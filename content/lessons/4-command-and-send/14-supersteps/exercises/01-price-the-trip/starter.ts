import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Trip = new StateSchema({
  travellers: z.number(),
  nights: z.number(),
  budget: z.number(),
  // TODO: two nodes will write this key in one step.
  total: z.number().default(0),
  booked: z.boolean().default(false),
});
type State = typeof Trip.State;
type Update = typeof Trip.Update;

// Fictional prices.
function addFee(): Update {
  return { total: 20 };
}

function priceFlight(state: State): Update {
  return { total: state.total + state.travellers * 150 };
}

function priceHotel(state: State): Update {
  return { total: state.total + state.nights * 80 };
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
  // TODO: price the hotel in the same step as the flight.
  .addEdge("price_flight", "price_hotel")
  // TODO: the router must still see the whole total.
  .addConditionalEdges("price_hotel", route, ["book", END])
  .compile();

console.log(await graph.invoke({ travellers: 2, nights: 3, budget: 600 }));
