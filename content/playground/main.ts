import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// Change anything, press Run, then step through the snapshots.
const State = new StateSchema({
  draft: z.string(),
  max_words: z.number(),
  cuts: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (all, more) => [...all, ...more],
  }),
  headline: z.string().default(""),
});

const FILLER = /\b(really|very|quite|basically) /;

function trim(state: typeof State.State) {
  const cuts = state.draft.match(FILLER)?.slice(1) ?? [];
  return { draft: state.draft.replace(FILLER, ""), cuts };
}

function review(state: typeof State.State) {
  const tooLong = state.draft.split(" ").length > state.max_words;
  return tooLong && FILLER.test(state.draft) ? "shorten" : "accept";
}

const graph = new StateGraph(State)
  .addNode("trim", trim)
  .addNode("publish", (state) => ({ headline: state.draft + "." }))
  .addEdge(START, "trim")
  .addConditionalEdges("trim", review, {
    shorten: "trim",
    accept: "publish",
  })
  .addEdge("publish", END)
  .compile();

const result = await graph.invoke({
  draft: "Graphs are basically really very simple",
  max_words: 3,
});
console.log(result.headline);
console.log("cut:", result.cuts);
