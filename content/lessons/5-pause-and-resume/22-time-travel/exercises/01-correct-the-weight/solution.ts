import {
  END,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Parcel = new StateSchema({
  item: z.string(),
  abroad: z.boolean(),
  kg: z.number(),
  fee: z.number(),
  log: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Parcel.State;

function routeAfterPrice(state: State) {
  return state.abroad ? "customs" : END;
}

// A fictional post office, whose scale is stuck at 9 kg.
export const graph = new StateGraph(Parcel)
  .addNode("weigh", () => ({ kg: 9, log: ["weighed"] }))
  .addNode("price", ({ kg }) => ({ fee: kg * 4, log: ["priced"] }))
  .addNode("customs", ({ fee }) => ({ fee: fee + 5, log: ["declared"] }))
  .addEdge(START, "weigh")
  .addEdge("weigh", "price")
  .addConditionalEdges("price", routeAfterPrice, ["customs", END])
  .addEdge("customs", END)
  .compile({ checkpointer: new MemorySaver() });

const thread = (thread_id: string) => ({ configurable: { thread_id } });

async function correctWeight(id: string, kg: number) {
  for await (const saved of graph.getStateHistory(thread(id))) {
    if (!saved.next.includes("price")) continue;
    const fork = await graph.updateState(saved.config, { kg });
    return graph.invoke(null, fork);
  }
  throw new Error(`${id} was never priced.`);
}

await graph.invoke({ item: "book", abroad: false }, thread("parcel-1"));
await graph.invoke({ item: "lamp", abroad: true }, thread("parcel-2"));

console.log(await correctWeight("parcel-1", 1));
console.log(await correctWeight("parcel-2", 3));
console.log(await correctWeight("parcel-2", 2));
