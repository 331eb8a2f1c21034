import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({
  grams: z.number(),
  price: z.number().default(0),
});

// A router reads the state and returns a label. It writes nothing.
function bySize(state: typeof State.State) {
  return state.grams <= 100 ? "light" : "heavy";
}

const graph = new StateGraph(State)
  .addNode("weigh", (state) => ({ grams: Math.ceil(state.grams) }))
  .addNode("letter", () => ({ price: 2 }))
  .addNode("parcel", (state) => ({ price: 5 + Math.ceil(state.grams / 500) }))
  .addEdge(START, "weigh")
  .addConditionalEdges("weigh", bySize, { light: "letter", heavy: "parcel" })
  .addEdge("letter", END)
  .addEdge("parcel", END)
  .compile();

console.log(await graph.invoke({ grams: 1200.4 }));
console.log(await graph.invoke({ grams: 19.5 }));
