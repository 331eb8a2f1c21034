import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Command,
  END,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const AgentState = new StateSchema({
  messages: MessagesValue,
  rounds: z.number().default(0),
});
type State = typeof AgentState.State;

// A fictional shop and courier.
const PARCELS: Record<string, string> = { A123: "P7", B456: "P9" };
const PLACES: Record<string, string> = { P7: "in Leeds" };

// #region tool
const findOrder = tool(({ id }) => PARCELS[id] ?? "no such order", {
  name: "find_order",
  description: "Gives the number of an order's parcel.",
  schema: z.object({ id: z.string() }),
});
// #endregion
const trackParcel = tool(({ id }) => PLACES[id] ?? "pending", {
  name: "track_parcel",
  description: "Says where a parcel is.",
  schema: z.object({ id: z.string() }),
});
const tools = [findOrder, trackParcel];

// #region model
const model = new ScriptedModel((messages) => {
  const [parcel, ...places] = messages.filter((m) => m.type === "tool");
  const order = messages[0]?.text.match(/[A-Z]\d+/)?.[0];
  if (!parcel) return [{ name: "find_order", args: { id: order } }];
  const place = places.find(({ text }) => text !== "pending");
  if (place) return `Your parcel is ${place.text}.`;
  return [{ name: "track_parcel", args: { id: parcel.text } }];
}).bindTools(tools);
// #endregion

// #region agent
const MAX_ROUNDS = 3;

async function toolAgent({ messages, rounds }: State) {
  const reply = await model.invoke(messages);
  if (!reply.tool_calls?.length) {
    return new Command({ update: { messages: [reply] }, goto: END });
  }
  if (rounds >= MAX_ROUNDS) {
    const sorry = new AIMessage("I could not find out. Try later.");
    return new Command({ update: { messages: [sorry] }, goto: END });
  }
  return new Command({
    update: { messages: [reply], rounds: rounds + 1 },
    goto: "tool_executor",
  });
}
// #endregion

// #region graph
export const graph = new StateGraph(AgentState)
  .addNode("tool_agent", toolAgent, { ends: ["tool_executor", END] })
  .addNode("tool_executor", new ToolNode(tools))
  .addEdge(START, "tool_agent")
  .addEdge("tool_executor", "tool_agent")
  .compile();
// #endregion

for (const content of ["Where is A123?", "Where is B456?"]) {
  const { messages } = await graph.invoke({
    messages: [{ role: "user", content }],
  });
  for (const message of messages) {
    const [call] = (message as AIMessage).tool_calls ?? [];
    const said = call ? `${call.name}(${call.args.id})` : message.text;
    console.log(`${message.type}: ${said}`);
  }
}
