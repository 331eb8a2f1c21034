import { END, START, StateGraph } from "@langchain/langgraph";
import { editing } from "./editing/graph.ts";
import { State } from "./state.ts";

// A compiled graph is a node like any other. The two share the key `text`.
const graph = new StateGraph(State)
  .addNode("edit", editing)
  .addNode("publish", (state) => ({ text: `${state.text}.` }))
  .addEdge(START, "edit")
  .addEdge("edit", "publish")
  .addEdge("publish", END)
  .compile();

console.log(await graph.invoke({ text: "  graphs   can nest " }));
