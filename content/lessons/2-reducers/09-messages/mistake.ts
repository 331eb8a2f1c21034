import { HumanMessage } from "@langchain/core/messages";
import {
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const ChatState = new StateSchema({ messages: MessagesValue });
type State = typeof ChatState.State;
type Update = typeof ChatState.Update;

function redact({ messages }: State): Update {
  const last = messages.at(-1);
  if (!last) return {};
  const { id, text } = last;
  const content = text.replace(/\d{16}/g, "[card]");
  return { messages: [new HumanMessage({ id, content })] };
}

const model = new ScriptedModel((messages) =>
  messages.at(-1)?.text.includes("A123")
    ? "Order A123 has shipped."
    : "Which order do you mean?",
);

async function answer({ messages }: State): Promise<Update> {
  const reply = await model.invoke(messages);
  return { messages: [reply] };
}

// #region trim
function trim({ messages }: State): Update {
  return { messages: messages.slice(-2) };
}
// #endregion

export const graph = new StateGraph(ChatState)
  .addNode("redact", redact)
  .addNode("answer", answer)
  .addNode("trim", trim)
  .addEdge(START, "redact")
  .addEdge("redact", "answer")
  .addEdge("answer", "trim")
  .addEdge("trim", END)
  .compile();

const { messages } = await graph.invoke({
  messages: [
    { role: "user", content: "Where is my order?" },
    { role: "assistant", content: "Which order do you mean?" },
    { role: "user", content: "A123, card 4111111111111111" },
  ],
});
for (const { type, text } of messages) console.log(`${type}: ${text}`);
