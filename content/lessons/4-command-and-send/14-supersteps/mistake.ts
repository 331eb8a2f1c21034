import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region result
const AuditState = new StateSchema({
  article: z.string(),
  result: z.enum(["pass", "reject"]), // no reducer
});
// #endregion
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;

function checkFormat({ article }: State): Update {
  return { result: article.includes("!!") ? "reject" : "pass" };
}

function checkSensitivity({ article }: State): Update {
  return { result: article.includes("password") ? "reject" : "pass" };
}

export const graph = new StateGraph(AuditState)
  .addNode("format_check", checkFormat)
  .addNode("sensitivity_check", checkSensitivity)
  .addEdge(START, "format_check")
  .addEdge(START, "sensitivity_check")
  .addEdge("format_check", END)
  .addEdge("sensitivity_check", END)
  .compile();

console.log(await graph.invoke({ article: "Hello!!" }));
