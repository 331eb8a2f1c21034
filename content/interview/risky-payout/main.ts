import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Payout = new StateSchema({ risk: z.string() });
const work = () => ({});

function assess() {
  return new Command({ update: { risk: "high" }, goto: "hold" });
}

const graph = new StateGraph(Payout)
  .addNode("assess", assess, { ends: ["hold"] })
  .addNode("hold", work)
  .addNode("audit", work)
  .addNode("pay", work)
  .addEdge(START, "assess")
  .addConditionalEdges(
    "assess",
    ({ risk }) => (risk === "high" ? "audit" : "pay"),
    ["audit", "pay"],
  )
  .compile();

await graph.invoke({ risk: "low" });
