import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Loan = new StateSchema({
  salary: z.number(),
  loans: z.array(z.number()),
  income: z.number().default(0),
  debt: z.number().default(0),
  decision: z.string(),
});
type State = typeof Loan.State;
type Update = typeof Loan.Update;

async function checkIncome({ salary }: State): Promise<Update> {
  await new Promise((done) => setTimeout(done, 30));
  return { income: salary * 12 };
}

function checkDebt({ loans }: State): Update {
  return { debt: loans.reduce((sum, loan) => sum + loan, 0) };
}

// A fictional lender's rule.
function decide({ income, debt }: State) {
  return debt <= income / 2 ? "approve" : "decline";
}

export const graph = new StateGraph(Loan)
  .addNode("check_income", checkIncome)
  .addNode("check_debt", checkDebt)
  .addNode("gather", () => ({}))
  .addNode("approve", () => ({ decision: "approved" }))
  .addNode("decline", () => ({ decision: "declined" }))
  .addEdge(START, "check_income")
  .addEdge(START, "check_debt")
  .addEdge(["check_income", "check_debt"], "gather")
  .addConditionalEdges("gather", decide, ["approve", "decline"])
  .compile();

console.log(await graph.invoke({ salary: 1000, loans: [5000, 9000] }));
