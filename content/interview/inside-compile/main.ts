import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Greeting = new StateSchema({ name: z.string(), text: z.string() });

const builder = new StateGraph(Greeting)
  .addNode("greet", ({ name }) => {
    console.log(`greeting ${name}`);
    return { text: `Hello, ${name}.` };
  })
  .addEdge(START, "greet");

const graph = builder.compile();
console.log("compiled");

// Too late for `graph`: only another compile() would include this node.
builder
  .addNode("shout", ({ text }) => ({ text: text.toUpperCase() }))
  .addEdge("greet", "shout");

// One compiled graph serves two runs at once, each with its own state.
const results = await Promise.all([
  graph.invoke({ name: "Ada" }),
  graph.invoke({ name: "Lin" }),
]);
console.log(results.map(({ text }) => text).join(" "));
