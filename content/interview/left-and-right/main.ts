import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Pair = new StateSchema({ left: z.number(), right: z.number() });

const graph = new StateGraph(Pair)
  .addNode("set_left", (state) => ({ left: state.right + 10 }))
  .addNode("set_right", async (state) => {
    await new Promise((done) => setTimeout(done, 50));
    return { right: state.left + 10 };
  })
  .addEdge(START, "set_left")
  .addEdge(START, "set_right")
  .compile();

await graph.invoke({ left: 1, right: 2 });
