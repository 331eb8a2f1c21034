import {
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  task,
} from "@langchain/langgraph";

// A fictional help desk, which numbers its tickets.
let tickets = 0;

// #region ticket
async function openTicket(order_id: string) {
  const ticket = `T${++tickets}`;
  console.log(`  opened ${ticket} for ${order_id}`);
  return ticket;
}
// #endregion

const payRefund = task("pay_refund", async (ticket: string) => {
  console.log(`  paid ${ticket}`);
  return `refunded under ${ticket}`;
});

export const graph = entrypoint(
  { name: "refund", checkpointer: new MemorySaver() },
  async (order_id: string) => {
    const ticket = await openTicket(order_id);
    const answer = interrupt(`Approve ${ticket}?`);
    if (answer !== "yes") return `${ticket} declined`;
    return await payRefund(ticket);
  },
);

const config = { configurable: { thread_id: "refund-A123" } };
await graph.invoke("A123", config);

const approval = new Command({ resume: "yes" });
console.log(await graph.invoke(approval, config));
