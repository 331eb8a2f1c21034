import { tool } from "@langchain/core/tools";
import { MessagesValue, START, StateGraph } from "@langchain/langgraph";
import { END, StateSchema } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

function forecast({ city }: { city: string }) {
  if (city === "Lima") throw new Error("No station.");
  return "rain";
}
const schema = z.object({ city: z.string() });
const weather = tool(forecast, { name: "weather", schema });

const model = new ScriptedModel((messages) =>
  messages.length === 1
    ? ["Oslo", "Lima"].map((city) => ({ name: "weather", args: { city } }))
    : "Take an umbrella.",
);

const graph = new StateGraph(new StateSchema({ messages: MessagesValue }))
  .addNode("agent", async ({ messages }) => ({
    messages: [await model.invoke(messages)],
  }))
  .addNode("tools", new ToolNode([weather]))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition, ["tools", END])
  .addEdge("tools", "agent")
  .compile();

await graph.invoke({ messages: [{ role: "user", content: "Oslo or Lima?" }] });
