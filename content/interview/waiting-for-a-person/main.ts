import {
  Command,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({
  amount: z.number(),
  approved: z.boolean(),
  refunded: z.number(),
});

function review({ amount }: typeof Refund.State): typeof Refund.Update {
  const responseSchema = z.boolean();
  return { approved: interrupt(`Refund ${amount}?`, { responseSchema }) };
}

// Stands in for the database that every server shares.
const checkpointer = new MemorySaver();

const server = () =>
  new StateGraph(Refund)
    .addNode("review", review)
    .addNode("refund", ({ amount }) => ({ refunded: amount }))
    .addEdge(START, "review")
    .addConditionalEdges(
      "review",
      ({ approved }) => (approved ? "refund" : END),
      ["refund", END],
    )
    .compile({ checkpointer });

const config = { configurable: { thread_id: "refund-1" } };
await server().invoke({ amount: 40 }, config);

// Neither of the next two calls is an answer.
await server().invoke(null, config);

const answer = (resume: unknown) =>
  server().invoke(new Command({ resume }), config);
await answer("maybe").catch(() => console.log("refused an answer"));
console.log("refunded:", (await answer(true)).refunded);
