/** Small programs that the workbench's journeys type in. */

const HEAD = `import * as lg from "@langchain/langgraph";
const State = lg.Annotation.Root({ n: lg.Annotation() });
`;

export const counter = (steps: number, body = ""): string => `${HEAD}
const graph = new lg.StateGraph(State)
  .addNode("count", async ({ n }) => { ${body}; return { n: n + 1 }; })
  .addEdge(lg.START, "count")
  .addConditionalEdges("count", ({ n }) => (n < ${steps} ? "again" : "enough"), { again: "count", enough: lg.END })
  .compile();
console.log((await graph.invoke({ n: 0 }, { recursionLimit: ${steps + 1} })).n);
`;

export const NESTED = `${HEAD}
const inner = new lg.StateGraph(State)
  .addNode("double", ({ n }) => ({ n: n * 2 }))
  .addEdge(lg.START, "double")
  .compile();
const graph = new lg.StateGraph(State).addNode("inner", inner).addEdge(lg.START, "inner").compile();
await graph.invoke({ n: 1 });
await graph.invoke({ n: 21 });
`;

export const EVENTFUL = `${HEAD}
let attempts = 0;
const graph = new lg.StateGraph(State)
  .addNode("flaky", () => {
    if (attempts++ === 0) throw new Error("first try");
    return new lg.Command({ update: { n: 2 }, goto: "plan" });
  }, { ends: ["plan"], retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } })
  .addNode("plan", () => ({}))
  .addNode("ask", ({ topic }) => ({ n: lg.interrupt("approve " + topic) }))
  .addEdge(lg.START, "flaky")
  .addConditionalEdges("plan", () => [new lg.Send("ask", { topic: "tea" })], ["ask"])
  .compile({ checkpointer: new lg.MemorySaver() });
await graph.invoke({ n: 1 }, { configurable: { thread_id: "t" } });
`;

/** A program whose first step is sound, and whose second does `second`. */
export const twoSteps = (second: string): string => `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
await new StateGraph(Annotation.Root({ value: Annotation }))
  .addNode("first", () => ({ value: 1 }))
  .addNode("second", async () => { ${second} })
  .addEdge(START, "first").addEdge("first", "second").compile().invoke({ value: 0 });`;

export const BOTH_STEPS = ["", "first", "second"];
