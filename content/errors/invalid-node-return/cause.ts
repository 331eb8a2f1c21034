import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Audit = new StateSchema({
  pages: z.array(z.string()),
  checked: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

function dispatch(state: typeof Audit.State): Send[] {
  return state.pages.map((page) => new Send("check_page", { page }));
}

function checkPage({ page }: { page: string }): typeof Audit.Update {
  return { checked: [page] };
}

const graph = new StateGraph(Audit)
  .addNode("dispatch", dispatch, { ends: ["check_page"] })
  .addNode("check_page", checkPage)
  .addEdge(START, "dispatch")
  .compile();

console.log(await graph.invoke({ pages: ["home", "pricing"] }));
