import {
  END,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
  type StateSnapshot,
} from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  ticket_id: z.string(),
  text: z.string(),
  intent: z.enum(["refund", "delay", "other"]),
  reply: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof TicketState.State;
type Update = typeof TicketState.Update;

// A fictional help desk with a single ticket.
function loadTicket(): Update {
  const text = "My parcel is late. No refund, just send it.";
  return { text, events: ["loaded"] };
}

// Keywords stand in for a model, and misread this ticket.
function detect({ text }: State): Update {
  const events = ["detected"];
  if (text.includes("refund")) return { intent: "refund", events };
  if (text.includes("late")) return { intent: "delay", events };
  return { intent: "other", events };
}

function send(reply: string): Update {
  console.log("sent:", reply);
  return { reply, events: ["replied"] };
}

export const graph = new StateGraph(TicketState)
  .addNode("load_ticket", loadTicket)
  .addNode("detect", detect)
  .addNode("refund", () => send("Your refund is on its way."))
  .addNode("delay", () => send("We are chasing the courier."))
  .addNode("other", () => send("A colleague will call you."))
  .addEdge(START, "load_ticket")
  .addEdge("load_ticket", "detect")
  .addConditionalEdges("detect", (state) => state.intent, [
    "refund",
    "delay",
    "other",
  ])
  .addEdge("refund", END)
  .addEdge("delay", END)
  .addEdge("other", END)
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "ticket-7" } };
await graph.invoke({ ticket_id: "7" }, thread);

// #region history
const history: StateSnapshot[] = [];
for await (const saved of graph.getStateHistory(thread)) {
  history.push(saved);
}

function before(node: string): StateSnapshot {
  const saved = history.find(({ next }) => next.includes(node));
  if (!saved) throw new Error(`${node} was never next.`);
  return saved;
}
// #endregion

for (const { metadata, next, values } of history) {
  console.log(metadata?.step, "next:", next, "intent:", values.intent);
}

// #region replay
await graph.invoke(null, before("detect").config);
// #endregion

// #region fork
const { config } = before("refund");
const fork = await graph.updateState(config, { intent: "delay" });
await graph.invoke(null, fork);
// #endregion
