import { expect, test } from "vitest";
import { pythonProgramOf } from "../../src/course/shared-files.ts";
import {
  describePython,
  tracePython,
} from "../../src/runtime/python/tests/support.ts";
import { printed } from "../trace-lesson.ts";

const AGENT = `
import asyncio, json
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from scripted_model import ScriptedModel

@tool
def forecast(city: str) -> str:
    """Tomorrow's weather"""
    return f"rain in {city}"

def script(messages):
    results = [m.text for m in messages if m.type == "tool"]
    cities = ["Bergen", "Oslo"]
    return ", ".join(results) or [{"name": "forecast", "args": {"city": c}} for c in cities]

model = ScriptedModel(script).bind_tools([forecast])

def agent(state):
    return {"messages": [model.invoke(state["messages"])]}

async def async_agent(state):
    return {"messages": [await model.ainvoke(state["messages"])]}

def build(node):
    builder = StateGraph(MessagesState)
    builder.add_node("agent", node)
    builder.add_node("tools", ToolNode([forecast]))
    builder.add_edge(START, "agent")
    builder.add_conditional_edges("agent", tools_condition)
    builder.add_edge("tools", "agent")
    return builder.compile()

def show(value):
    print(json.dumps(value, default=lambda message: message.model_dump()))

async def collect(stream):
    return [chunk async for chunk in stream]
`;

async function shown(code: string) {
  const trace = await tracePython(pythonProgramOf(AGENT + code));
  expect(trace.ending).toEqual({ kind: "finished" });
  return printed(trace).map((line) => JSON.parse(line));
}

const conversation = [
  { type: "human" },
  {
    tool_calls: [
      { id: "call_1_0", name: "forecast", args: { city: "Bergen" } },
      { id: "call_1_1", name: "forecast", args: { city: "Oslo" } },
    ],
  },
  { tool_call_id: "call_1_0" },
  { tool_call_id: "call_1_1" },
  { type: "ai", content: "rain in Bergen, rain in Oslo", tool_calls: [] },
];

describePython("the scripted model in Python", () => {
  test("it calls tools, then answers, and does the same in an async run", async () => {
    const results = await shown(`
show(build(agent).invoke({"messages": "Umbrella?"}))
show(asyncio.run(build(async_agent).ainvoke({"messages": "Boots?"})))`);
    const result = { messages: conversation };
    expect(results).toMatchObject([result, result]);
  });

  const ARGUMENTS = `{"messages": "Umbrella?"}, stream_mode=["messages", "values"]`;
  test.for([
    ["stream", `list(build(agent).stream(${ARGUMENTS}))`],
    [
      "astream",
      `asyncio.run(collect(build(async_agent).astream(${ARGUMENTS})))`,
    ],
  ])("%s gives words, and ends in the same conversation", async ([, call]) => {
    const [chunks] = await shown(`show(${call})`);
    const of = (wanted) =>
      chunks.filter(([mode]) => mode === wanted).map(([, chunk]) => chunk);
    const words = of("messages")
      .filter(([{ type }]) => type === "AIMessageChunk")
      .map(([{ content }]) => content);
    // The first chunk holds the tool calls.
    expect(words.join("|")).toBe("|rain |in |Bergen, |rain |in |Oslo");
    expect(of("values").at(-1).messages).toMatchObject(conversation);
  });

  test("streaming loses nothing", async () => {
    const texts = ["", "  two  spaces\nand a line ", "你好"];
    const joined = await shown(`
for text in ${JSON.stringify(texts)}:
    show("".join(chunk.text for chunk in ScriptedModel(lambda _: text).stream("Hi")))`);
    expect(joined).toEqual(texts);
  });
});
