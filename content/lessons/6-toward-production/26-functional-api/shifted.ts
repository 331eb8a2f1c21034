import {
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  task,
} from "@langchain/langgraph";

// A fictional shop: its prices, and the items sent back.
const PRICES: Record<string, number> = { lamp: 40, sofa: 900 };
const returns = ["sofa", "lamp"];

const priceOf = task("price_of", async (item: string) => PRICES[item]);

// #region entrypoint
export const graph = entrypoint(
  { name: "refund", checkpointer: new MemorySaver() },
  async (order_id: string) => {
    const lines = [];
    for (const item of returns) {
      lines.push(`${item}: ${await priceOf(item)}`);
    }
    const answer = interrupt({ order_id, lines });
    return answer === "yes" ? lines : [];
  },
);

const config = { configurable: { thread_id: "refund-A123" } };
await graph.invoke("A123", config);

returns.shift(); // The customer keeps the sofa after all.

const approval = new Command({ resume: "yes" });
console.log(await graph.invoke(approval, config));
// #endregion
