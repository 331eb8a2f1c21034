import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Library = new StateSchema({
  documents: z.array(z.string()),
  counts: new ReducedValue(z.array(z.number()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  total: z.number(),
});
type State = typeof Library.State;
type Update = typeof Library.Update;

function sendDocuments({ documents }: State) {
  if (documents.length === 0) return "report";
  return documents.map((text) => new Send("count", { text }));
}

function count({ text }: { text: string }): Update {
  return { counts: [text.split(" ").length] };
}

function report({ counts }: State): Update {
  return { total: counts.reduce((sum, words) => sum + words, 0) };
}

export const graph = new StateGraph(Library)
  .addNode("count", count)
  .addNode("report", report)
  .addConditionalEdges(START, sendDocuments, ["count", "report"])
  .addEdge("count", "report")
  .addEdge("report", END)
  .compile();

for (const documents of [["to be or not", "hello", "good day"], []]) {
  console.log(await graph.invoke({ documents }));
}
