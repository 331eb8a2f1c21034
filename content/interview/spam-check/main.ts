import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Comment = new StateSchema({ text: z.string() });
const work = () => ({});

function afterScreen({ text }: typeof Comment.State) {
  return text.includes("free money") ? END : "thank_author";
}

const graph = new StateGraph(Comment)
  .addNode("screen", work)
  .addNode("thank_author", work)
  .addNode("translate", work)
  .addNode("publish", work)
  .addEdge(START, "screen")
  .addEdge(START, "translate")
  .addConditionalEdges("screen", afterScreen, ["thank_author", END])
  .addEdge("translate", "publish")
  .compile();

await graph.invoke({ text: "free money here" });
