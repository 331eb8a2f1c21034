import { Send, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Crawl = new StateSchema({ urls: z.array(z.string()) });
const work = () => ({});

const graph = new StateGraph(Crawl)
  .addNode("download", work)
  .addNode("summarise", work)
  .addConditionalEdges(
    START,
    ({ urls }) => urls.map((url) => new Send("download", { url })),
    ["download"],
  )
  .addEdge("download", "summarise")
  .compile();

await graph.invoke({ urls: ["/home", "/pricing", "/about"] });
