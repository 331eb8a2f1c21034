import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Parcel = new StateSchema({ weight: z.number(), label: z.string() });

const depot = new StateGraph(Parcel)
  .addNode("weigh", ({ weight }) =>
    weight > 20
      ? new Command({
          graph: Command.PARENT,
          goto: "freight",
          update: { label: "heavy" },
        })
      : { label: "light" },
  )
  .addEdge(START, "weigh")
  .compile();

export const graph = new StateGraph(Parcel)
  .addNode("depot", depot, { ends: ["freight"] })
  .addNode("freight", async ({ label }) => {
    const pallet = await depot.invoke({ weight: 1 });
    return { label: `${label}, on a ${pallet.label} pallet` };
  })
  .addEdge(START, "depot")
  .compile();

console.log(await graph.invoke({ weight: 3 }));
console.log(await graph.invoke({ weight: 40 }));
