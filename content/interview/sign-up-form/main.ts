import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Form = new StateSchema({ starts: z.number(), city: z.string() });
let starts = 0;

function ask() {
  starts += 1;
  interrupt("Your name?");
  const city: string = interrupt("Your city?");
  return { starts, city };
}

const graph = new StateGraph(Form)
  .addNode("ask", ask)
  .addEdge(START, "ask")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "form-1" } };
await graph.invoke({}, config);
await graph.invoke(new Command({ resume: "Ada" }), config);
await graph.invoke(new Command({ resume: "Oslo" }), config);
