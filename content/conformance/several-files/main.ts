console.log("main starts, with the count at", count);

import { START, StateGraph } from "@langchain/langgraph";
import { count, stamp } from "./parts/stamp.ts";
import Letter from "./state.ts";

export const graph = new StateGraph(Letter)
  .addNode("stamp", stamp)
  .addEdge(START, "stamp")
  .compile();

console.log(await graph.invoke({ text: "Dear Ada" }), count);
console.log((await import("./state.ts")).default === Letter);
