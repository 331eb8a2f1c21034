import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Shop = new StateSchema({ day: z.string() });
const work = () => ({});

const graph = new StateGraph(Shop)
  .addNode("count_till", work)
  .addNode("lock_safe", work, { defer: true })
  .addNode("set_alarm", work)
  .addNode("sweep", work)
  .addNode("mop", work)
  .addNode("empty_bins", work)
  .addEdge(START, "count_till")
  .addEdge("count_till", "lock_safe")
  .addEdge("lock_safe", "set_alarm")
  .addEdge(START, "sweep")
  .addEdge("sweep", "mop")
  .addEdge("mop", "empty_bins")
  .compile();

await graph.invoke({ day: "Friday" });
