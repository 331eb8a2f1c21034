import {
  END,
  Overwrite,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type Update = typeof OrderState.Update;

// #region empty
function returnEmpty(): Update {
  return { events: [] };
}
// #endregion

// #region overwrite
function closeCase(): Update {
  return { events: new Overwrite([]) };
}
// #endregion

function reopenCase(): Update {
  return { events: ["reopened"] };
}

export const graph = new StateGraph(OrderState)
  .addNode("return_empty", returnEmpty)
  .addNode("close_case", closeCase)
  .addNode("reopen_case", reopenCase)
  .addEdge(START, "return_empty")
  .addEdge("return_empty", "close_case")
  .addEdge("close_case", "reopen_case")
  .addEdge("reopen_case", END)
  .compile();

const result = await graph.invoke({ events: ["found", "answered"] });
console.log(result.events);
