import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Headline = new StateSchema({
  headline: z.string(),
  max_length: z.number(),
  max_cuts: z.number(),
  cuts: z.number().default(0),
  status: z.enum(["retry", "fits", "too_long"]),
});
type State = typeof Headline.State;
type Update = typeof Headline.Update;

function measure(state: State): Update {
  if (state.headline.length <= state.max_length) return { status: "fits" };
  if (state.cuts >= state.max_cuts) return { status: "too_long" };
  return { status: "retry" };
}

function cut({ headline, cuts }: State): Update {
  const words = headline.split(" ").slice(0, -1);
  return { headline: words.join(" "), cuts: cuts + 1 };
}

export const graph = new StateGraph(Headline)
  .addNode("measure", measure)
  .addNode("cut", cut)
  .addEdge(START, "cut")
  .addConditionalEdges("measure", ({ status }) => status, {
    retry: "cut",
    fits: END,
    too_long: END,
  })
  .addEdge("cut", "measure")
  .compile();

const headline = "Town opens new bridge today";
console.log(await graph.invoke({ headline, max_length: 14, max_cuts: 3 }));
