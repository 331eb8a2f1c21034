/** For tests: four runs with something for every kind of expectation to read. */
export const SAMPLE_PROGRAM = {
  "main.ts": `
import { Command, END, interrupt, MemorySaver, Send, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({ n: z.number(), note: z.string() });
const inner = new StateGraph(State).addNode("deep", () => ({})).addEdge(START, "deep").compile();
let tries = 0;
const graph = new StateGraph(State)
  .addNode("count", ({ n }, { writer }) => {
    if (n < 0) throw new RangeError("n is negative");
    writer?.(n);
    return { n: n + 1 };
  })
  .addNode("jump", () => {
    if (tries++ === 0) throw new Error("flaky");
    return new Command({ goto: "inner" });
  }, { ends: ["inner"], retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } })
  .addNode("inner", inner)
  .addNode("work", ({ n }) => (n === 11 ? { note: interrupt("sure?") } : {}))
  .addEdge(START, "count")
  .addConditionalEdges("count", ({ n }) => (n < 2 ? "count" : "jump"), ["count", "jump"])
  .addConditionalEdges("inner", ({ n }) => [new Send("work", { n }), new Send("work", { n: 0 })], ["work"])
  .addEdge("work", END)
  .compile({ checkpointer: new MemorySaver() });

const on = (thread_id) => ({ configurable: { thread_id } });
for await (const _ of await graph.stream({ n: 0 }, { ...on("a"), streamMode: ["values", "custom"] }));
await graph.invoke({ n: 10 }, on("b"));
await graph.invoke(new Command({ resume: "yes" }), on("b"));
await graph.invoke({ n: -1 }, on("c")).catch(() => console.log("caught"));
`,
};
