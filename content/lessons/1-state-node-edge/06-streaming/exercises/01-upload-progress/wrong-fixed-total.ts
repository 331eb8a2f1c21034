import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import type { Runtime } from "@langchain/langgraph";
import { z } from "zod";

const Album = new StateSchema({
  photos: z.array(z.string()),
  thumbnails: z.array(z.string()),
  summary: z.string(),
});
type State = typeof Album.State;
type Update = typeof Album.Update;

// Stands in for slow work on one photo.
async function shrink(photo: string) {
  await new Promise((resolve) => setTimeout(resolve, 50));
  return `small-${photo}`;
}

async function resize(state: State, runtime: Runtime): Promise<Update> {
  const thumbnails: string[] = [];
  for (const photo of state.photos) {
    thumbnails.push(await shrink(photo));
    const total = 3;
    runtime.writer({ done: thumbnails.length, total });
  }
  return { thumbnails };
}

function publish(state: State): Update {
  return { summary: `Published ${state.thumbnails.length} photos.` };
}

export const graph = new StateGraph(Album)
  .addNode("resize", resize)
  .addNode("publish", publish)
  .addEdge(START, "resize")
  .addEdge("resize", "publish")
  .addEdge("publish", END)
  .compile();

const input = { photos: ["beach.jpg", "cat.jpg", "hill.jpg"] };

const stream = await graph.stream(input, {
  streamMode: ["custom", "updates"],
});
for await (const [mode, chunk] of stream) {
  if (mode === "custom") console.log(`${chunk.done}/${chunk.total}`);
  else console.log(`${Object.keys(chunk)[0]} finished`);
}
