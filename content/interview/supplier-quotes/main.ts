import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const MAX_ROUNDS = 2;
const MIN_QUOTES = 2;
// `plan`, then `ask` and `plan` in each round, then one closing node.
const WORST_PATH = 1 + MAX_ROUNDS * 2 + 1;

const Tender = new StateSchema({
  suppliers: z.array(z.string()).max(50),
  rounds: z.number().default(0),
  to_ask: z.array(z.string()),
  // By supplier, so a second reply replaces the first. Null means no reply.
  prices: new ReducedValue(
    z.record(z.string(), z.number().nullable()).default({}),
    {
      reducer: (current, update) => ({ ...current, ...update }),
    },
  ),
  result: z.string(),
});
type State = typeof Tender.State;
type Update = typeof Tender.Update;
type Job = { supplier: string; round: number };

// Fictional suppliers: the price that each gives in each round, if it replies.
const REPLIES: Record<string, (number | null)[]> = {
  north: [120],
  east: [null, 95],
  west: [null, null],
};

async function fetchPrice({ supplier, round }: Job) {
  const price = REPLIES[supplier]?.[round - 1];
  if (typeof price !== "number") throw new Error("timed out");
  return price;
}

async function ask(job: Job): Promise<Update> {
  const price = await fetchPrice(job).catch(() => null);
  return { prices: { [job.supplier]: price } };
}

const quotesIn = ({ prices }: State) =>
  Object.entries(prices).flatMap(([name, price]) =>
    price === null ? [] : [{ name, price }],
  );

const missingIn = ({ suppliers, prices }: State) =>
  suppliers.filter((name) => typeof prices[name] !== "number");

function plan(state: State): Update {
  const to_ask = state.rounds < MAX_ROUNDS ? missingIn(state) : [];
  return { to_ask, rounds: state.rounds + (to_ask.length > 0 ? 1 : 0) };
}

function route(state: State) {
  if (state.to_ask.length === 0) {
    return quotesIn(state).length >= MIN_QUOTES ? "recommend" : "hand_over";
  }
  const round = state.rounds;
  return state.to_ask.map((supplier) => new Send("ask", { supplier, round }));
}

function recommend(state: State): Update {
  const best = quotesIn(state).reduce((a, b) => (b.price < a.price ? b : a));
  const missing = missingIn(state).join(", ") || "none";
  return { result: `${best.name} at ${best.price}; no reply: ${missing}` };
}

const graph = new StateGraph(Tender)
  .addNode("plan", plan)
  .addNode("ask", ask)
  .addNode("recommend", recommend)
  .addNode("hand_over", () => ({ result: "too few quotes: ask a buyer" }))
  .addEdge(START, "plan")
  .addConditionalEdges("plan", route, ["ask", "recommend", "hand_over"])
  .addEdge("ask", "plan")
  .addEdge("recommend", END)
  .addEdge("hand_over", END)
  .compile()
  .withConfig({ recursionLimit: WORST_PATH + 1, maxConcurrency: 5 });

for (const suppliers of [["north", "east", "west"], ["north", "west"], []]) {
  console.log((await graph.invoke({ suppliers })).result);
}
