import { interrupt, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ approved: z.boolean() });

function review(): typeof Refund.Update {
  return { approved: interrupt("Refund this order?") === "yes" };
}

console.log(review());
