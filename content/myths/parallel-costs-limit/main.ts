import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const BatchState = new StateSchema({
  words: z.array(z.string()),
  shouted: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(BatchState)
  .addNode("shout", ({ words }) => ({ shouted: [words.join().toUpperCase()] }))
  .addConditionalEdges(
    START,
    (state) => state.words.map((word) => new Send("shout", { words: [word] })),
    ["shout"],
  )
  .addEdge("shout", END)
  .compile();

const words = ["do", "re", "mi", "fa", "so", "la"];
const result = await graph.invoke({ words }, { recursionLimit: 3 });
console.log(result.shouted);
