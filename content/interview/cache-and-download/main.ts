import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Page = new StateSchema({ finished: z.array(z.string()) });
const finished: string[] = [];

const job = (name: string, ms: number) => async () => {
  await new Promise((done) => setTimeout(done, ms));
  finished.push(name);
  return {};
};

const graph = new StateGraph(Page)
  .addNode("download", job("download", 200))
  .addNode("read_cache", job("read_cache", 10))
  .addNode("render", job("render", 10))
  .addNode("report", () => ({ finished }))
  .addEdge(START, "download")
  .addEdge(START, "read_cache")
  .addEdge("read_cache", "render")
  .addEdge(["download", "render"], "report")
  .compile();

await graph.invoke({ finished: [] });
