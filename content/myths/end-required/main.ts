import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const NoteState = new StateSchema({ text: z.string() });

const graph = new StateGraph(NoteState)
  .addNode("trim", (state) => ({ text: state.text.trim() }))
  .addNode("sign", (state) => ({ text: `${state.text} - Support` }))
  .addEdge(START, "trim")
  .addEdge("trim", "sign")
  .compile();

console.log(await graph.invoke({ text: "  Your parcel is here.  " }));
