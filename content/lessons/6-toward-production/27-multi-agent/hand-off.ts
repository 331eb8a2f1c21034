import { SystemMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Command,
  END,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const ChatState = new StateSchema({
  messages: MessagesValue,
  active: z.enum(["shipping", "billing"]).default("shipping"),
});
type State = typeof ChatState.State;
type Name = State["active"];

// Scripted agents of a fictional shop.
const MODELS = {
  shipping: new ScriptedModel((messages) =>
    messages.at(-1)?.text.includes("money back")
      ? [{ name: "transfer_to_billing", args: {} }]
      : "Which parcel shall I track?",
  ),
  billing: new ScriptedModel((messages) =>
    messages.at(-1)?.text.includes("card")
      ? "Your card it is."
      : "To your card, or as a voucher?",
  ),
};

// #region agent
function agent(name: Name, peer: Name) {
  const transfer = tool(() => "", {
    name: `transfer_to_${peer}`,
    description: `Hands the conversation to ${peer}.`,
    schema: z.object({}),
  });
  const model = MODELS[name].bindTools([transfer]);
  const prompt = new SystemMessage(`You handle ${name} only.`);

  return async ({ messages }: State) => {
    const reply = await model.invoke([prompt, ...messages]);
    const id = reply.tool_calls?.[0]?.id;
    if (!id) return new Command({ update: { messages: [reply] }, goto: END });
    const result = new ToolMessage(`Now with ${peer}.`, id);
    return new Command({
      update: { messages: [reply, result], active: peer },
      goto: peer,
    });
  };
}
// #endregion

// #region graph
export const graph = new StateGraph(ChatState)
  .addNode("shipping", agent("shipping", "billing"), {
    ends: ["billing", END],
  })
  .addNode("billing", agent("billing", "shipping"), {
    ends: ["shipping", END],
  })
  .addConditionalEdges(START, (state) => state.active, ["shipping", "billing"])
  .compile({ checkpointer: new MemorySaver() });
// #endregion

const config = { configurable: { thread_id: "chat-1" } };
for (const content of ["I want my money back.", "To my card."]) {
  const { messages } = await graph.invoke(
    { messages: [{ role: "user", content }] },
    config,
  );
  console.log(`> ${content}\n${messages.at(-1)?.text}`);
}
