import {
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const ChatState = new StateSchema({
  messages: MessagesValue,
  topic: z.string(),
});
type State = typeof ChatState.State;
type Update = typeof ChatState.Update;

const classifier = new ScriptedModel(() => "delivery");
const model = new ScriptedModel(() => "Order A123 has shipped.");

async function classify({ messages }: State): Promise<Update> {
  const { text } = await classifier.invoke(messages);
  return { topic: text };
}

async function answer({ messages }: State): Promise<Update> {
  return { messages: [await model.invoke(messages)] };
}

export const graph = new StateGraph(ChatState)
  .addNode("classify", classify)
  .addNode("answer", answer)
  .addEdge(START, "classify")
  .addEdge("classify", "answer")
  .addEdge("answer", END)
  .compile();

// #region stream
const stream = await graph.stream(
  { messages: [{ role: "user", content: "Where is A123?" }] },
  { streamMode: "messages" },
);
for await (const [chunk, { langgraph_node }] of stream) {
  console.log(`${langgraph_node}: "${chunk.text}"`);
}
// #endregion
