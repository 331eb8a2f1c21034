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
  if (state.fines > 0) {
    return new Command({ goto: END });
  }
  if (state.copies > 0) {
    return new Command({ update: { status: "lent" }, goto: "lend" });
  }
  return new Command({ update: { status: "reserved" }, goto: "reserve" });
}

function lend(state: State): Update {
  return { copies: state.copies - 1 };
}

function reserve(state: State): Update {
  return { waiting: state.waiting + 1 };
}

export const graph = new StateGraph(Loan)
  .addNode("decide", decide, { ends: ["lend", "reserve", END] })
  .addNode("lend", lend)
  .addNode("reserve", reserve)
  .addEdge(START, "decide")
  .addEdge("lend", END)
  .addEdge("reserve", END)
  .compile();

console.log(await graph.invoke({ fines: 0, copies: 2 }));
