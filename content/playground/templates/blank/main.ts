import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({ text: z.string() });

const graph = new StateGraph(State)
  .addNode("greet", (state) => ({ text: `Hello, ${state.text}` }))
  .addEdge(START, "greet")
  .addEdge("greet", END)
  .compile();

console.log(await graph.invoke({ text: "graph" }));
