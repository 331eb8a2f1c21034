import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Essay = new StateSchema({ rounds: z.number() });
const work = () => ({});

// The list edge waits afresh in each round of the loop.
const graph = new StateGraph(Essay)
  .addNode("write", ({ rounds }) => ({ rounds: rounds + 1 }))
  .addNode("spell", work)
  .addNode("find_sources", work)
  .addNode("check_facts", work)
  .addNode("judge", work)
  .addEdge(START, "write")
  .addEdge("write", "spell")
  .addEdge("write", "find_sources")
  .addEdge("find_sources", "check_facts")
  .addEdge(["spell", "check_facts"], "judge")
  .addConditionalEdges("judge", ({ rounds }) => (rounds < 2 ? "write" : END), [
    "write",
    END,
  ])
  .compile();

await graph.invoke({ rounds: 0 });

// Deferred nodes do not wait for each other.
const twoDeferred = new StateGraph(Essay)
  .addNode("write", work)
  .addNode("archive", work, { defer: true })
  .addNode("notify", work, { defer: true })
  .addEdge(START, "write")
  .addEdge("write", "archive")
  .addEdge("write", "notify")
  .compile();

await twoDeferred.invoke({ rounds: 0 });
