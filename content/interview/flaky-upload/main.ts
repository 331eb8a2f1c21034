import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Upload = new StateSchema({
  tries: z.number().default(0),
  copies: z.number(),
});

const bucket: string[] = [];

function upload({ tries }: typeof Upload.State) {
  bucket.push("report.pdf");
  if (bucket.length < 3) throw new Error("The connection was reset.");
  return { tries: tries + 1 };
}

const graph = new StateGraph(Upload)
  .addNode("upload", upload, {
    retryPolicy: {
      maxAttempts: 5,
      initialInterval: 1,
      jitter: false,
      logWarning: false,
    },
  })
  .addNode("count", () => ({ copies: bucket.length }))
  .addEdge(START, "upload")
  .addEdge("upload", "count")
  .compile();

await graph.invoke({ tries: 0 }, { recursionLimit: 3 });
