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
import { ScriptedModel } from "../../../../../shared/scripted-model.ts";

const Forecast = new StateSchema({
  messages: MessagesValue,
  calls: z.number().default(0),
  max_calls: z.number(),
});
type State = typeof Forecast.State;

export const TOO_MANY = "Too many lookups.";

const tools = [
  tool(({ city }) => `${city}: ${city.length * 3} C`, {
    name: "get_weather",
    description: "Gives a city's temperature.",
    schema: z.object({ city: z.string() }),
  }),
];

// Scripted: "and" joins calls in one reply, "then" starts another.
const model = new ScriptedModel((messages) => {
  const round = messages.filter((m) => m.type === "ai").length;
  const cities = messages[0]?.text.split(" then ")[round]?.split(" and ");
  if (cities) {
    return cities.map((city) => ({ name: "get_weather", args: { city } }));
  }
  const results = messages.filter((m) => m.type === "tool");
  return results.map(({ text }) => text).join("; ");
}).bindTools(tools);

async function toolAgent(state: State) {
  const reply = await model.invoke(state.messages);
  const wanted = reply.tool_calls?.length ?? 0;
  if (wanted === 0) {
    return new Command({ update: { messages: [reply] }, goto: END });
  }
  const calls = state.calls + wanted;
  if (calls > state.max_calls) {
    const messages = [new AIMessage(TOO_MANY)];
    return new Command({ update: { messages }, goto: END });
  }
  return new Command({
    update: { messages: [reply], calls },
    goto: "tool_executor",
  });
}

export const graph = new StateGraph(Forecast)
  .addNode("tool_agent", toolAgent, { ends: ["tool_executor", END] })
  .addNode("tool_executor", new ToolNode(tools))
  .addEdge(START, "tool_agent")
  .addEdge("tool_executor", "tool_agent")
  .compile();

const { messages } = await graph.invoke({
  messages: [{ role: "user", content: "Oslo and Lima then Cairo" }],
  max_calls: 5,
});
console.log(messages.at(-1)?.text);
