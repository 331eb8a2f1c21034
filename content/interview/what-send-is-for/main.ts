import {
  Command,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Crawl = new StateSchema({
  urls: z.array(z.string()),
  summaries: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  report: z.string(),
});

// A node starts tasks by putting its Sends in a Command.
function plan() {
  const urls = ["/pricing", "/home"];
  const goto = urls.map((url) => new Send("download", { url }));
  return new Command({ update: { urls }, goto });
}

// A second Send keeps each page in a task of its own.
function download({ url }: { url: string }) {
  const text = `text of ${url}`;
  return new Command({ goto: new Send("summarise", { text }) });
}

const graph = new StateGraph(Crawl)
  .addNode("plan", plan, { ends: ["download"] })
  .addNode("download", download, { ends: ["summarise"] })
  .addNode("summarise", ({ text }: { text: string }) => ({ summaries: [text] }))
  .addNode("combine", ({ summaries }) => ({ report: summaries.join("; ") }))
  .addEdge(START, "plan")
  .addEdge("summarise", "combine")
  .compile();

console.log((await graph.invoke({})).report);
