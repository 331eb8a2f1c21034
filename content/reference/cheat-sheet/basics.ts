import {
  END,
  getWriter,
  MessagesValue,
  Overwrite,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const Search = new StateSchema({
  query: z.string(),
  attempts: z.number().default(0),
  notes: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  messages: MessagesValue,
});
type State = typeof Search.State;
type Update = typeof Search.Update;
// #endregion

// #region nodes
function search({ query, attempts }: State): Update {
  getWriter()?.("searching"); // a "custom" chunk
  return { attempts: attempts + 1, notes: [query] };
}

function clear(): Update {
  return { notes: new Overwrite([]) }; // skips the reducer
}
// #endregion

// #region graph
function afterSearch({ attempts }: State) {
  return attempts < 2 ? "again" : "finish";
}

const graph = new StateGraph(Search)
  .addNode("search", search)
  .addNode("clear", clear)
  .addEdge(START, "search")
  .addConditionalEdges("search", afterSearch, {
    again: "search",
    finish: "clear",
  })
  .addEdge("clear", END)
  .compile();
// #endregion

// #region invoke
const input = { query: "returns" };
const config = { recursionLimit: 10 };
const result = await graph.invoke(input, config);
// #endregion
console.log(result.attempts, result.notes);

// #region stream
const stream = await graph.stream(input, {
  streamMode: ["updates", "custom"],
});
for await (const [mode, chunk] of stream) {
  console.log(mode, chunk);
}
// #endregion

// #region draw
const drawing = await graph.getGraphAsync();
const mermaid = drawing.drawMermaid();
// #endregion
console.log(mermaid.includes("search -. &nbsp;again&nbsp; .-> search"));
