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

// #region context
const Context = z.object({ user_id: z.string() });
type Run = Runtime<z.infer<typeof Context>>;

// #region namespace
function namespaceOf({ context }: Run) {
  if (!context) throw new Error("No user for this run.");
  return ["users", context.user_id, "preferences"];
}
// #endregion
// #endregion

// #region nodes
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
// #endregion

function reply({ place }: State): Update {
  return { answer: `Your parcels go to the ${place}.` };
}

// #region graph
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
// #endregion

// #region chat
async function chat(user_id: string, thread_id: string, message: string) {
  const { answer } = await graph.invoke(
    { message },
    { configurable: { thread_id }, context: { user_id } },
  );
  console.log(`To ${user_id}: ${answer}`);
}

await chat("u1", "monday", "Use the garage.");
await chat("u1", "friday", "Where will it go?");
await chat("u2", "saturday", "Where will it go?");
// #endregion

// #region search
for (const { namespace, key, value } of await store.search(["users"])) {
  console.log(namespace.join("/"), key, value);
}
// #endregion
