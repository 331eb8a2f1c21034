import {
  InMemoryStore,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const Chat = new StateSchema({
  message: z.string(),
  turns: z.number().default(0),
  reply: z.string(),
});
type State = typeof Chat.State;

const Context = z.object({ user_id: z.string() });
type Run = Runtime<z.infer<typeof Context>>;

async function greet({ message, turns }: State, { context, store }: Run) {
  if (!context || !store) throw new Error("This run needs a user and a store.");
  const namespace = ["users", context.user_id];

  const name = message.match(/^Call me (.+)$/)?.[1];
  if (name) await store.put(namespace, "nickname", { name });
  if (message === "Forget me") await store.delete(namespace, "nickname");

  const item = await store.get(namespace, "nickname");
  return { reply: `Hi, ${item?.value.name ?? "stranger"}`, turns: turns + 1 };
}

export const graph = new StateGraph(Chat, { context: Context })
  .addNode("greet", greet)
  .addEdge(START, "greet")
  .compile({ checkpointer: new MemorySaver(), store: new InMemoryStore() });

const on = (thread_id: string) => ({
  configurable: { thread_id },
  context: { user_id: "demo" },
});
await graph.invoke({ message: "Call me Ada" }, on("monday"));
console.log(await graph.invoke({ message: "Hello" }, on("friday")));
