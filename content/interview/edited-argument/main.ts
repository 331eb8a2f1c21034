import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Post = new StateSchema({
  tags: z.array(z.string()),
  edits: z.number(),
  tag_count: z.number(),
});
type State = typeof Post.State;

function addTag(state: State) {
  state.tags.push("new");
  state.edits += 1;
  return {};
}

const graph = new StateGraph(Post)
  .addNode("add_tag", addTag)
  .addNode("count_tags", ({ tags }) => ({ tag_count: tags.length }))
  .addEdge(START, "add_tag")
  .addEdge("add_tag", "count_tags")
  .compile();

await graph.invoke({ tags: ["tea", "cake"], edits: 4 });
