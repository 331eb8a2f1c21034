import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  InMemoryStore,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
  type Runtime,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";

const Chat = new StateSchema({ messages: MessagesValue });
type State = typeof Chat.State;

const lookUp = tool(() => "shipped", { name: "look_up", schema: z.object({}) });

// Stands in for a model: it asks for the tool, then answers.
function callModel({ messages }: State) {
  const tool_calls = [{ id: "1", name: "look_up", args: {} }];
  const reply = messages.length
    ? new AIMessage(`It has ${messages.at(-1)?.text}.`)
    : new AIMessage({ content: "", tool_calls });
  return { messages: [reply] };
}

// #region tools
const agent = new StateGraph(Chat)
  .addNode("model", callModel)
  .addNode("tools", new ToolNode([lookUp]))
  .addEdge(START, "model")
  .addConditionalEdges("model", toolsCondition)
  .addEdge("tools", "model")
  .compile();
// #endregion
console.log((await agent.invoke({ messages: [] })).messages.at(-1)?.text);

class Busy extends Error {}
let calls = 0;

function fetchOrder() {
  if (++calls < 3) throw new Busy();
  return {};
}

const Context = z.object({ user_id: z.string() });
type Run = Runtime<z.infer<typeof Context>>;

// #region store
async function remember(_state: State, run: Run) {
  if (!run.context) throw new Error("No user.");
  const namespace = ["users", run.context.user_id];
  await run.store?.put(namespace, "tone", { brief: true });
  return {};
}
// #endregion

const builder = new StateGraph(Chat, { context: Context })
  // #region retry
  .addNode("fetch_order", fetchOrder, {
    retryPolicy: {
      maxAttempts: 3,
      initialInterval: 10, // milliseconds
      retryOn: (error) => error instanceof Busy,
    },
  })
  // #endregion
  .addNode("remember", remember)
  .addEdge(START, "fetch_order")
  .addEdge("fetch_order", "remember");

// #region context
const store = new InMemoryStore();
const graph = builder.compile({ store });
await graph.invoke({}, { context: { user_id: "u1" } });
// #endregion
console.log(calls, (await store.get(["users", "u1"], "tone"))?.value);
