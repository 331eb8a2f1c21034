import { tool } from "@langchain/core/tools";
import {
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { expect, test } from "vitest";
import { z } from "zod";
import { ScriptedModel } from "./scripted-model.ts";

const forecast = tool(({ city }) => `rain in ${city}`, {
  name: "forecast",
  description: "Tomorrow's weather",
  schema: z.object({ city: z.string() }),
});

const model = new ScriptedModel((messages) => {
  const results = messages.filter(({ type }) => type === "tool");
  if (results.length > 0) return results.map(({ text }) => text).join(", ");
  return ["Bergen", "Oslo"].map((city) => ({
    name: "forecast",
    args: { city },
  }));
}).bindTools([forecast]);

const graph = new StateGraph(new StateSchema({ messages: MessagesValue }))
  .addNode("agent", async ({ messages }) => ({
    messages: [await model.invoke(messages)],
  }))
  .addNode("tools", new ToolNode([forecast]))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition)
  .addEdge("tools", "agent")
  .compile();

const conversation = [
  {
    type: "human",
  },
  {
    tool_calls: [
      { id: "call_1_0", name: "forecast", args: { city: "Bergen" } },
      { id: "call_1_1", name: "forecast", args: { city: "Oslo" } },
    ],
  },
  { tool_call_id: "call_1_0" },
  { tool_call_id: "call_1_1" },
  { content: "rain in Bergen, rain in Oslo", tool_calls: [] },
];

test("it calls tools, then answers, and does the same in a second run", async () => {
  for (const question of ["Umbrella?", "Boots?"]) {
    expect((await graph.invoke({ messages: question })).messages).toMatchObject(
      conversation,
    );
  }
});

test("a streamed run gives words, and ends in the same conversation", async () => {
  const words = [];
  let state;
  const stream = await graph.stream(
    { messages: "Umbrella?" },
    { streamMode: ["messages", "values"] },
  );
  for await (const [mode, chunk] of stream) {
    if (mode === "values") state = chunk;
    else if (chunk[0].type === "ai" && chunk[0].text) words.push(chunk[0].text);
  }
  expect(words).toEqual(["rain ", "in ", "Bergen, ", "rain ", "in ", "Oslo"]);
  expect(state?.messages).toMatchObject(conversation);
});

test.for(["", "  two  spaces\nand a line ", "你好"])(
  "streaming %j loses nothing",
  async (text) => {
    const chunks = await Array.fromAsync(
      await new ScriptedModel(() => text).stream("Hi"),
    );
    expect(chunks.map((chunk) => chunk.text).join("")).toBe(text);
  },
);
