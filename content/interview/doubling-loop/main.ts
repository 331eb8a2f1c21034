import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Pool = new StateSchema({
  size: z.number(),
  rounds: z.number().default(0),
});

const graph = new StateGraph(Pool)
  .addNode("grow", ({ size, rounds }) => ({
    size: size * 2,
    rounds: rounds + 1,
  }))
  .addEdge(START, "grow")
  .addConditionalEdges("grow", ({ size }) => (size < 20 ? "again" : "done"), {
    again: "grow",
    done: END,
  })
  .compile();

await graph.invoke({ size: 5 });
await graph.invoke({ size: 50 });
