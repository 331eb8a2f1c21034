import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Hit = z.object({ id: z.string(), score: z.number() });
type Hit = z.infer<typeof Hit>;

function bestThree(current: Hit[], update: Hit[]): Hit[] {
  const byId = new Map([...current, ...update].map((hit) => [hit.id, hit]));
  return [...byId.values()]
    .sort((a, b) => b.score - a.score || a.id.localeCompare(b.id))
    .slice(0, 3);
}

const Search = new StateSchema({
  keyword_hits: z.array(Hit),
  vector_hits: z.array(Hit),
  top: new ReducedValue(z.array(Hit).default([]), { reducer: bestThree }),
});

export const graph = new StateGraph(Search)
  .addNode("keyword_search", ({ keyword_hits }) => ({ top: keyword_hits }))
  .addNode("vector_search", ({ vector_hits }) => ({ top: vector_hits }))
  .addEdge(START, "keyword_search")
  .addEdge(START, "vector_search")
  .addEdge("keyword_search", END)
  .addEdge("vector_search", END)
  .compile();

const { top } = await graph.invoke({
  keyword_hits: [
    { id: "faq", score: 4 },
    { id: "blog", score: 6 },
  ],
  vector_hits: [{ id: "faq", score: 9 }],
});
console.log(top);
