import {
  END,
  MemorySaver,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import type { Runtime } from "@langchain/langgraph";
import { z } from "zod";

const Job = new StateSchema({
  company: z.string(),
  titles: z.array(z.string()),
  files: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  report: z.string(),
});
type State = typeof Job.State;
type Section = { company: string; title: string };

// Stands in for the database that all workers use.
const checkpointer = new MemorySaver();

function startWorker(name: string, failsAt?: string) {
  async function write({ company, title }: Section, runtime: Runtime) {
    if (title === failsAt) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      throw new Error("lost its connection");
    }
    console.log(`${name} wrote ${title}`);
    runtime.writer({ finished: title });
    // The same name every time, so that a repeat replaces the file.
    return { files: [`${company}/${title}.md`] };
  }

  const fanOut = ({ company, titles }: State) =>
    titles.map((title) => new Send("write", { company, title }));

  return new StateGraph(Job)
    .addNode("outline", () => ({ titles: ["market", "team", "risks"] }))
    .addNode("write", write)
    .addNode("assemble", ({ files }) => ({
      report: `${files.length} sections`,
    }))
    .addEdge(START, "outline")
    .addConditionalEdges("outline", fanOut, ["write"])
    .addEdge("write", "assemble")
    .addEdge("assemble", END)
    .compile({ checkpointer });
}

// Stands in for a table that the page reads.
const progress = new Set<string>();

/** Safe to call whenever the queue delivers the job, one worker at a time. */
async function handle(graph: ReturnType<typeof startWorker>, job_id: string) {
  const config = { configurable: { thread_id: job_id } };
  const { createdAt } = await graph.getState(config);
  const stream = await graph.stream(createdAt ? null : { company: "acme" }, {
    ...config,
    streamMode: "custom",
    durability: "sync",
    maxConcurrency: 3,
  });
  for await (const { finished } of stream) progress.add(finished);
}

await handle(startWorker("A", "risks"), "job-1").catch((error) =>
  console.log(`A ${error.message}`),
);
await handle(startWorker("B"), "job-1");
await handle(startWorker("C"), "job-1");
console.log(`progress: ${progress.size} of 3`);
