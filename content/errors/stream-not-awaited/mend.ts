import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Greeting = new StateSchema({ name: z.string(), text: z.string() });

const graph = new StateGraph(Greeting)
  .addNode("greet", (state) => ({ text: `Hello, ${state.name}.` }))
  .addEdge(START, "greet")
  .compile();

for await (const update of await graph.stream({ name: "Ada" })) {
  console.log(update);
}
