import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const QueueState = new StateSchema({
  queue: z.array(z.string()),
  directory: z.string(),
  served: z.string(),
});

const graph = new StateGraph(QueueState)
  .addNode("list_names", (state) => ({
    directory: state.queue.sort().join(", "),
  }))
  .addNode("serve_first", (state) => ({ served: state.queue[0] }))
  .addEdge(START, "list_names")
  .addEdge("list_names", "serve_first")
  .addEdge("serve_first", END)
  .compile();

const { served } = await graph.invoke({ queue: ["Zoe", "Max", "Ada"] });
console.log("served:", served);
