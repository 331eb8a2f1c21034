import {
  END,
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
  if (!run.context) throw new Error("No user for this run.");
  // TODO: keep the list in the store, under this run's user.
  const foods = new Set([...state.avoid, ...state.add]);
  for (const food of state.remove) foods.delete(food);
  return { avoid: [...foods] };
}

export const graph = new StateGraph(Diet, { context: Context })
  .addNode("update_list", updateList)
  .addEdge(START, "update_list")
  .addEdge("update_list", END)
  // TODO: give the graph a store.
  .compile({ checkpointer: new MemorySaver() });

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
