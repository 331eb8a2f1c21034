import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Greeting = new StateSchema({ name: z.string(), text: z.string() });

const graph = new StateGraph(Greeting)
  .addNode("greet", (state) => ({ text: `Hello, ${state.name}.` }))
  .addEdge(START, "greet")
  .compile();

console.log(await graph.invoke({ name: "Ada" }));
