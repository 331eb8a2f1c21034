import { AIMessage, RemoveMessage } from "@langchain/core/messages";
import {
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";

const Chat = new StateSchema({ messages: MessagesValue });
type State = typeof Chat.State;
type Update = typeof Chat.Update;

// Scripted: a real node would call a model.
function answer({ messages }: State): Update {
  return { messages: [new AIMessage(`You said: ${messages.at(-1)?.text}`)] };
}

function trim({ messages }: State): Update {
  const removals = messages
    .slice(0, -4)
    .map(({ id }) => new RemoveMessage({ id: id as string }));
  return { messages: removals };
}

export const graph = new StateGraph(Chat)
  .addNode("answer", answer)
  .addNode("trim", trim)
  .addEdge(START, "answer")
  .addEdge("answer", "trim")
  .addEdge("trim", END)
  .compile();

const { messages } = await graph.invoke({
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content: "one" },
    { role: "assistant", content: "You said: one" },
    { role: "user", content: "two" },
    { role: "assistant", content: "You said: two" },
    { role: "user", content: "three" },
  ],
});
for (const { type, text } of messages) console.log(`${type}: ${text}`);
