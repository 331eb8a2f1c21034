import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Report = new StateSchema({ draft: z.string() });

const graph = new StateGraph(Report)
  .addNode("write_draft", () => ({ draft: "Sales rose." }))
  .addEdge(START, "write_draft")
  .compile();

console.log(await graph.invoke({}));
