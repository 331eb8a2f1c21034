import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const input = new StateSchema({ applicant: z.string() });
const output = new StateSchema({ decision: z.string() });
const state = new StateSchema({
  applicant: z.string(),
  risk: z.number(),
  decision: z.string(),
});

const graph = new StateGraph({ state, input, output })
  .addNode("assess", () => ({ risk: 80 }))
  .addNode("decide", ({ risk }) => ({ decision: risk > 50 ? "no" : "yes" }))
  .addEdge(START, "assess")
  .addEdge("assess", "decide")
  .compile({ checkpointer: new MemorySaver() });

const request = { applicant: "a-17" };
const thread = (thread_id: string) => ({ configurable: { thread_id } });

// Each line says whether the internal key `risk` can be seen that way.
const result = await graph.invoke(request, thread("1"));
console.log(`invoke: ${"risk" in result}`);

for (const streamMode of ["values", "updates"] as const) {
  const config = { ...thread(streamMode), streamMode };
  let sent = "";
  for await (const chunk of await graph.stream(request, config)) {
    sent += JSON.stringify(chunk);
  }
  console.log(`${streamMode}: ${sent.includes("risk")}`);
}

const { values } = await graph.getState(thread("1"));
console.log(`getState: ${"risk" in values}`);
