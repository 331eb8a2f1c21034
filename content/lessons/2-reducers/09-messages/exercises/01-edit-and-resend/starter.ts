import { HumanMessage } from "@langchain/core/messages";
import {
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../../../shared/scripted-model.ts";

const Chat = new StateSchema({
  messages: MessagesValue,
  edit_id: z.string(),
  new_text: z.string(),
});
type State = typeof Chat.State;
type Update = typeof Chat.Update;

const model = new ScriptedModel(
  (messages) => `Looking up: ${messages.at(-1)?.text}`,
);

function rewind(state: State): Update {
  // TODO: replace the message whose id is state.edit_id.
  // TODO: remove every message after it.
  return { messages: [new HumanMessage({ content: state.new_text })] };
}

async function answer({ messages }: State): Promise<Update> {
  return { messages: [await model.invoke(messages)] };
}

export const graph = new StateGraph(Chat)
  .addNode("rewind", rewind)
  .addNode("answer", answer)
  .addEdge(START, "rewind")
  .addEdge("rewind", "answer")
  .addEdge("answer", END)
  .compile();

const { messages } = await graph.invoke({
  messages: [
    { id: "q1", role: "user", content: "Trains to Bern" },
    { id: "a1", role: "assistant", content: "One leaves at 9." },
  ],
  edit_id: "q1",
  new_text: "Trains to Bonn",
});
for (const { type, text } of messages) console.log(`${type}: ${text}`);
