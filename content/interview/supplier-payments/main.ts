import {
  Command,
  END,
  interrupt,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Payment = new StateSchema({
  invoice_id: z.string(),
  amount: z.number(),
  decisions: new ReducedValue(
    z.array(z.object({ by: z.string(), verdict: z.string() })).default([]),
    {
      reducer: (current, update) => [...current, ...update],
    },
  ),
  status: z.string(),
});
type State = typeof Payment.State;
type Update = typeof Payment.Update;

// The server fills in `by` from the login. A scheduled job sends "expired".
const Decision = z.object({
  by: z.string(),
  verdict: z.enum(["approved", "rejected", "expired"]),
});

// Fictional services. The bank makes one transfer for each key.
const cancelled = new Set<string>();
const transfers = new Map<string, number>();

const approvers = ({ decisions }: State) =>
  new Set(decisions.map(({ by }) => by));

function notify({ invoice_id }: State): Update {
  console.log(`please review ${invoice_id}`);
  return { status: "waiting" };
}

function review({ invoice_id, amount }: State): Update {
  const { data } = Decision.safeParse(interrupt({ invoice_id, amount }));
  if (!data) return {};
  const status = data.verdict === "approved" ? "waiting" : data.verdict;
  return { decisions: [data], status };
}

function afterReview(state: State) {
  if (state.status !== "waiting") return END;
  const needed = state.amount > 10_000 ? 2 : 1;
  return approvers(state).size >= needed ? "pay" : "review";
}

// Days may have passed, so the invoice is checked again.
function pay({ invoice_id, amount }: State): Update {
  if (cancelled.has(invoice_id)) return { status: "cancelled" };
  const key = `pay:${invoice_id}`;
  if (!transfers.has(key)) transfers.set(key, amount);
  return { status: "paid" };
}

export const graph = new StateGraph(Payment)
  .addNode("notify", notify)
  .addNode("review", review)
  .addNode("pay", pay)
  .addEdge(START, "notify")
  .addEdge("notify", "review")
  .addConditionalEdges("review", afterReview, ["review", "pay", END])
  .addEdge("pay", END)
  .compile({ checkpointer: new MemorySaver() });

const on = (id: string) => ({ configurable: { thread_id: `invoice:${id}` } });
const submit = (invoice_id: string, amount: number) =>
  graph.invoke({ invoice_id, amount }, on(invoice_id));
const decide = (id: string, by: string, verdict: string) =>
  graph.invoke(new Command({ resume: { by, verdict } }), on(id));

await submit("F1", 25_000);
await decide("F1", "ada", "approved");
await decide("F1", "ada", "approved");
await decide("F1", "bo", "approved");

await submit("F2", 300);
await decide("F2", "scheduler", "expired");

await submit("F3", 700);
cancelled.add("F3");
await decide("F3", "ada", "approved");

console.log("paid:", [...transfers.keys()].join());
