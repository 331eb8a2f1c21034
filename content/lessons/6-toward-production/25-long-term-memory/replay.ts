import {
  END,
  InMemoryStore,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const ChatState = new StateSchema({
  message: z.string(),
  place: z.string(),
  history: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  answer: z.string(),
});
type State = typeof ChatState.State;
type Update = typeof ChatState.Update;

const Context = z.object({ user_id: z.string() });
type Run = Runtime<z.infer<typeof Context>>;

function namespaceOf({ context }: Run) {
  if (!context) throw new Error("No user for this run.");
  return ["users", context.user_id, "preferences"];
}

async function remember(state: State, run: Run): Promise<Update> {
  const place = state.message.match(/^Use the (.+)\.$/)?.[1];
  if (place) {
    await run.store?.put(namespaceOf(run), "drop_off", { place });
  }
  return { history: [state.message] };
}

async function recall(_state: State, run: Run): Promise<Update> {
  const item = await run.store?.get(namespaceOf(run), "drop_off");
  return { place: item?.value.place ?? "front door" };
}

function reply({ place }: State): Update {
  return { answer: `Your parcels go to the ${place}.` };
}

const store = new InMemoryStore();

export const graph = new StateGraph(ChatState, { context: Context })
  .addNode("remember", remember)
  .addNode("recall", recall)
  .addNode("reply", reply)
  .addEdge(START, "remember")
  .addEdge("remember", "recall")
  .addEdge("recall", "reply")
  .addEdge("reply", END)
  .compile({ checkpointer: new MemorySaver(), store });

// #region replay
const context = { user_id: "u1" };
const monday = { configurable: { thread_id: "monday" }, context };
const friday = { configurable: { thread_id: "friday" }, context };

await graph.invoke({ message: "Use the garage." }, monday);
await graph.invoke({ message: "Use the shed." }, friday);

for await (const saved of graph.getStateHistory(monday)) {
  if (!saved.next.includes("recall")) continue;
  console.log(await graph.invoke(null, { ...saved.config, context }));
  break;
}
// #endregion
