import {
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
  task,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ amount: z.number(), approved: z.boolean() });
type State = typeof Refund.State;

const builder = new StateGraph(Refund)
  .addNode("review", review)
  .addEdge(START, "review");

// #region checkpoints
const checkpointer = new MemorySaver();
const graph = builder.compile({ checkpointer });
const thread = { configurable: { thread_id: "A123" } };

await graph.invoke({ amount: 40 }, thread);
const { values, next } = await graph.getState(thread);
// #endregion
console.log(values.amount, next);

// #region interrupt
function review({ amount }: State) {
  const answer = interrupt(`Refund ${amount}?`);
  return { approved: answer === "yes" };
}

await graph.invoke(new Command({ resume: "yes" }), thread);
// #endregion
console.log((await graph.getState(thread)).values);

// #region fork
for await (const past of graph.getStateHistory(thread)) {
  if (!past.next.includes("review")) continue;
  const edit = { amount: 20 };
  const fork = await graph.updateState(past.config, edit);
  await graph.invoke(null, fork);
  break;
}
// #endregion
console.log((await graph.getState(thread)).values);

// #region breakpoint
const careful = builder.compile({
  checkpointer,
  interruptBefore: ["review"],
});
// #endregion
const other = { configurable: { thread_id: "B456" } };
await careful.invoke({ amount: 5 }, other);
console.log((await careful.getState(other)).next);

// #region functional
const open = task("open", async (id: string) => `T-${id}`);

const refund = entrypoint(
  { name: "refund", checkpointer },
  async (id: string) => interrupt(await open(id)),
);
// #endregion
const third = { configurable: { thread_id: "C789" } };
await refund.invoke("C789", third);
console.log(await refund.invoke(new Command({ resume: "yes" }), third));
