import {
  Command,
  END,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const Quote = new StateSchema({
  // What the fictional service will answer, attempt by attempt.
  replies: z.array(z.string()),
  amount: z.number(),
  last_rate: z.number(),
  rate: z.number(),
  stale: z.boolean(),
  total: z.number(),
});
type State = typeof Quote.State;
type Update = typeof Quote.Update;

class ServiceBusy extends Error {}

function fetchRate(state: State, runtime: Runtime): Update {
  const attempt = runtime.executionInfo?.nodeAttempt ?? 1;
  const reply = state.replies[attempt - 1] ?? "busy";
  if (reply === "busy") throw new ServiceBusy("service busy");
  if (reply === "denied") throw new Error("access denied");
  return { rate: Number(reply), stale: false };
}

function fallBack(state: State) {
  return new Command({
    update: { rate: state.last_rate, stale: true },
    goto: "convert",
  });
}

function convert(state: State): Update {
  return { total: state.amount * state.rate };
}

export const graph = new StateGraph(Quote)
  .addNode("fetch_rate", fetchRate, {
    retryPolicy: {
      maxAttempts: 4,
      retryOn: (error) => error instanceof ServiceBusy,
      initialInterval: 1,
      jitter: false,
    },
    errorHandler: fallBack,
  })
  .addNode("convert", convert)
  .addEdge(START, "fetch_rate")
  .addEdge("fetch_rate", "convert")
  .addEdge("convert", END)
  .compile();

const replies = ["busy", "8"];
console.log(await graph.invoke({ replies, amount: 10, last_rate: 7 }));
