import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Batch = new StateSchema({
  waits: z.boolean(),
  done: new ReducedValue(z.number().default(0), { reducer: (a, b) => a + b }),
});

let running = 0;
let peak = 0;

async function call({ waits }: { waits: boolean }) {
  peak = Math.max(peak, ++running);
  if (waits) await new Promise((done) => setTimeout(done, 50));
  running--;
  return { done: 1 };
}

const graph = new StateGraph(Batch)
  .addNode("call", call)
  .addConditionalEdges(
    START,
    ({ waits }) => Array.from({ length: 6 }, () => new Send("call", { waits })),
    ["call"],
  )
  .compile();

async function measure(name: string, waits: boolean, maxConcurrency?: number) {
  peak = 0;
  const { done } = await graph.invoke({ waits }, { maxConcurrency });
  console.log(`${name}: ${peak} at once, ${done} results`);
}

await measure("awaiting", true);
await measure("never awaiting", false);
await measure("a cap of 2", true, 2);
await measure("a cap of 1", true, 1);
