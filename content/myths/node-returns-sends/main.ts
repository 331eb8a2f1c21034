import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AuditState = new StateSchema({
  pages: z.array(z.string()),
  checked: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

function dispatch(state: typeof AuditState.State): object {
  return state.pages.map((page) => new Send("check", { pages: [page] }));
}

const graph = new StateGraph(AuditState)
  .addNode("dispatch", dispatch, { ends: ["check"] })
  .addNode("check", (task) => ({ checked: task.pages }))
  .addEdge(START, "dispatch")
  .compile();

console.log(await graph.invoke({ pages: ["home", "pricing"] }));
