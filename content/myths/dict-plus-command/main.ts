import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const PostState = new StateSchema({
  score: z.number(),
  published: z.boolean().default(false),
});

const jump = () => new Command({ goto: "publish" });

const reviews: Record<string, () => object> = {
  "in a list": () => [{ score: 9 }, jump()],
  "under a key": () => ({ score: 9, command: jump() }),
};

for (const [shape, review] of Object.entries(reviews)) {
  const graph = new StateGraph(PostState)
    .addNode("review", review, { ends: ["publish"] })
    .addNode("publish", () => ({ published: true }))
    .addEdge(START, "review")
    .compile();
  console.log(`${shape}:`, await graph.invoke({}));
}
