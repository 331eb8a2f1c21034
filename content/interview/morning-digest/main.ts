import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Digest = new StateSchema({ drafts: z.number() });
const work = () => ({});

const graph = new StateGraph(Digest)
  .addNode("news", work)
  .addNode("weather", work)
  .addNode("draft", ({ drafts }) => ({ drafts: drafts + 1 }))
  .addNode("mail", work)
  .addEdge(START, "news")
  .addEdge(START, "weather")
  .addEdge(["news", "weather"], "draft")
  .addConditionalEdges(
    "draft",
    ({ drafts }) => (drafts < 2 ? "draft" : "mail"),
    ["draft", "mail"],
  )
  .compile();

console.log(
  await graph.invoke({ drafts: 0 }, { recursionLimit: 4 }).catch(String),
);
