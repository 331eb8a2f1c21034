import {
  END,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AuditState = new StateSchema({
  paragraphs: z.array(z.string()),
  verdict: z.string(),
});
type State = typeof AuditState.State;

function sendParagraphs({ paragraphs }: State) {
  return paragraphs.map((text) => new Send("scan", { text }));
}

// Scripted: the scan finds nothing, so the report passes the article.
export const graph = new StateGraph(AuditState)
  .addNode("dispatch", () => ({}))
  .addNode("scan", () => ({}))
  .addNode("report", () => ({ verdict: "pass" }))
  .addEdge(START, "dispatch")
  // #region edges
  .addConditionalEdges("dispatch", sendParagraphs, ["scan"])
  .addEdge("scan", "report")
  // #endregion
  .addEdge("report", END)
  .compile();

console.log(await graph.invoke({ paragraphs: [] }));
