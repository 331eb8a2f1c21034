import { AIMessage, RemoveMessage } from "@langchain/core/messages";
import {
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";

const Chat = new StateSchema({ messages: MessagesValue });

const graph = new StateGraph(Chat)
  .addNode("revise", () => ({
    messages: [
      new AIMessage({ id: "b", content: "It opens at ten." }),
      new AIMessage("Anything else?"),
      new RemoveMessage({ id: "a" }),
    ],
  }))
  .addNode("repeat", ({ messages }) => ({ messages }))
  .addNode("shorten", ({ messages }) => ({ messages: messages.slice(-1) }))
  .addEdge(START, "revise")
  .addEdge("revise", "repeat")
  .addEdge("repeat", "shorten")
  .compile();

await graph.invoke({
  messages: [
    { id: "a", role: "user", content: "When does it open?" },
    { id: "b", role: "assistant", content: "It opens at nine." },
    { id: "c", role: "user", content: "Are you sure?" },
  ],
});
