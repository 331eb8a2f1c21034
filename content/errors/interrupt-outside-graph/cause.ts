import { interrupt } from "@langchain/langgraph";

function review(): { approved: boolean } {
  return { approved: interrupt("Refund this order?") === "yes" };
}

console.log(review());
