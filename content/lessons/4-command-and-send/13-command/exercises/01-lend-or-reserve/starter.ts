import {
  Command,
  END,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Loan = new StateSchema({
  fines: z.number(),
  copies: z.number(),
  waiting: z.number().default(0),
  status: z.enum(["refused", "lent", "reserved"]),
});
type State = typeof Loan.State;
type Update = typeof Loan.Update;

function decide(state: State): Command | Update {
  // TODO: write the status and say where to go, in one return value.
  if (state.fines > 0) return { status: "refused" };
  if (state.copies > 0) return { status: "lent" };
  return { status: "reserved" };
}

function lend(state: State): Update {
  return { copies: state.copies - 1 };
}

function reserve(state: State): Update {
  return { waiting: state.waiting + 1 };
}

export const graph = new StateGraph(Loan)
  .addNode("decide", decide)
  .addNode("lend", lend)
  .addNode("reserve", reserve)
  .addEdge(START, "decide")
  // TODO: these edges run both nodes, whatever was decided.
  .addEdge("decide", "lend")
  .addEdge("decide", "reserve")
  .addEdge("lend", END)
  .addEdge("reserve", END)
  .compile();

console.log(await graph.invoke({ fines: 0, copies: 2 }));
