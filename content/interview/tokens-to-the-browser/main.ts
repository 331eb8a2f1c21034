import {
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Chat = new StateSchema({ messages: MessagesValue, topic: z.string() });

const classifier = new ScriptedModel(() => "delivery");
const writer = new ScriptedModel(() => "Your code is 4417.");

export const graph = new StateGraph(Chat)
  .addNode("classify", async ({ messages }) => {
    const reply = await classifier.invoke(messages, { tags: ["nostream"] });
    return { topic: reply.text };
  })
  .addNode("answer", async ({ messages }) => ({
    messages: [await writer.invoke(messages)],
  }))
  .addNode("redact", ({ messages }) => {
    const { id, text = "" } = messages.at(-1) ?? {};
    const content = text.replace(/\d/g, "*");
    return { messages: [{ id, role: "assistant", content }] };
  })
  .addEdge(START, "classify")
  .addEdge("classify", "answer")
  .addEdge("answer", "redact")
  .compile();

const stream = await graph.stream(
  { messages: [{ role: "user", content: "How do I open the locker?" }] },
  { streamMode: ["messages", "values"] },
);
let saved = "";
for await (const [mode, chunk] of stream) {
  if (mode === "values") saved = chunk.messages.at(-1)?.text ?? "";
  else console.log(`${chunk[1].langgraph_node}: ${chunk[0].text.trim()}`);
}
console.log(`in the state: ${saved}`);

// The same graph as a subgraph.
const parent = new StateGraph(Chat)
  .addNode("desk", graph)
  .addEdge(START, "desk")
  .compile();

for (const subgraphs of [false, true]) {
  const chunks = await parent.stream(
    { messages: [{ role: "user", content: "And again?" }] },
    { streamMode: "messages", subgraphs },
  );
  const received = [];
  for await (const chunk of chunks) received.push(chunk);
  console.log(`chunks with subgraphs ${subgraphs}: ${received.length}`);
}
