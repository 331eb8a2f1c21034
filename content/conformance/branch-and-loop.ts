import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Kettle = new StateSchema({
  degrees: z.number(),
  readings: new ReducedValue(
    z.array(z.number()).default(() => []),
    {
      reducer: (all, more) => [...all, ...more],
    },
  ),
});

function boiling({ degrees }: typeof Kettle.State) {
  return degrees >= 100 ? "yes" : "no";
}

export const graph = new StateGraph(Kettle)
  .addNode("heat", ({ degrees }) => {
    console.log("heating from", degrees);
    return { degrees: degrees + 30, readings: [degrees] };
  })
  .addNode("pour", () => ({}))
  .addEdge(START, "heat")
  .addConditionalEdges("heat", boiling, { yes: "pour", no: "heat" })
  .addEdge("pour", END)
  .compile();

const streamMode: ("values" | "updates")[] = ["values", "updates"];
for await (const chunk of await graph.stream({ degrees: 20 }, { streamMode })) {
  console.log(JSON.stringify(chunk));
}
