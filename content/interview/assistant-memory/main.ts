import {
  InMemoryStore,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const Chat = new StateSchema({
  message: z.string(),
  history: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update].slice(-6),
  }),
  reply: z.string(),
});
type State = typeof Chat.State;

const User = z.object({ tenant: z.string(), user_id: z.string() });
type User = z.infer<typeof User>;

const checkpointer = new MemorySaver();
const store = new InMemoryStore();

function space(user: User | undefined, kind: "facts" | "threads") {
  if (!user) throw new Error("No user for this run.");
  return [user.tenant, user.user_id, kind];
}

// A pattern stands in for a model that picks out facts.
async function remember({ message }: State, run: Runtime<User>) {
  const [, subject, value] = message.match(/^My (\w+) is (\w+)$/) ?? [];
  if (subject)
    await run.store?.put(space(run.context, "facts"), subject, { value });
  return { history: [message] };
}

// Facts are read on each turn, so there is no stale copy in the state.
async function answer(_state: State, run: Runtime<User>) {
  const city = await run.store?.get(space(run.context, "facts"), "city");
  const reply = city ? `Leaving from ${city.value.value}.` : "From where?";
  return { reply, history: [reply] };
}

export const graph = new StateGraph(Chat, { context: User })
  .addNode("remember", remember)
  .addNode("answer", answer)
  .addEdge(START, "remember")
  .addEdge("remember", "answer")
  .compile({ checkpointer, store });

async function chat(user: User, chatId: string, message: string) {
  const thread_id = `${user.tenant}:${user.user_id}:${chatId}`;
  await store.put(space(user, "threads"), thread_id, {});
  const config = { configurable: { thread_id }, context: user };
  const { reply } = await graph.invoke({ message }, config);
  console.log(`${thread_id} ${reply}`);
}

// A search returns one page, so go on until it comes back empty.
async function erase(user: User) {
  for (const kind of ["threads", "facts"] as const) {
    let page;
    while ((page = await store.search(space(user, kind))).length > 0) {
      for (const { namespace, key } of page) {
        if (kind === "threads") await checkpointer.deleteThread(key);
        await store.delete(namespace, key);
      }
    }
  }
}

const ada = { tenant: "acme", user_id: "u1" };
await chat(ada, "mon", "My city is Oslo");
await chat(ada, "tue", "My city is Rome");
await chat(ada, "wed", "Book a trip");
await chat({ tenant: "zenith", user_id: "u1" }, "wed", "Book a trip");

await erase(ada);
const monday = { configurable: { thread_id: "acme:u1:mon" } };
console.log("left:", JSON.stringify((await graph.getState(monday)).values));
await chat(ada, "thu", "Book a trip");
