import {
  END,
  InMemoryStore,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const Diet = new StateSchema({
  add: z.array(z.string()),
  remove: z.array(z.string()),
  avoid: z.array(z.string()).default([]),
});
type State = typeof Diet.State;
type Update = typeof Diet.Update;

const Context = z.object({ user_id: z.string() });
type Run = Runtime<z.infer<typeof Context>>;

async function updateList(state: State, run: Run): Promise<Update> {
  const { context, store } = run;
  if (!context || !store) throw new Error("No user or no store.");
  const namespace = ["users", context.user_id, "avoid"];
  for (const food of state.add) await store.put(namespace, food, { food });
  for (const food of state.remove) await store.delete(namespace, food);
  const items = await store.search(namespace);
  return { avoid: items.map((item) => item.key) };
}

export const graph = new StateGraph(Diet, { context: Context })
  .addNode("update_list", updateList)
  .addEdge(START, "update_list")
  .addEdge("update_list", END)
  .compile({ checkpointer: new MemorySaver(), store: new InMemoryStore() });

for (const [thread_id, food] of [
  ["lunch", "peanuts"],
  ["dinner", "celery"],
] as const) {
  const { avoid } = await graph.invoke(
    { add: [food], remove: [] },
    { configurable: { thread_id }, context: { user_id: "u1" } },
  );
  console.log(thread_id, avoid);
}
